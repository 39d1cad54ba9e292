-- Klejnoty as a script. The card figures are those of Sitkowski01/boardgame-balance-lab (MIT).
local game = parlour.game { name = "Klejnoty", seats = {2, 4} }
local options = game.options { win = 15 }

local COLOURS = {"w", "u", "g", "r", "k"}
local GEMS = {"w", "u", "g", "r", "k", "y"}

local deck = game.zone("deck", { per = 3, cards = game.sheet "cards.csv", split_by = "level", seen_by = "nobody" })
local market = game.zone("market", { per = 3 })
local box = game.zone("box", { cards = game.sheet "patrons.csv", seen_by = "nobody", show = "none" })
local patrons = game.zone("patrons")
local reserved = game.zone("reserved", { per_seat = true, seen_by = "owner" })
local owned = game.zone("owned", { per_seat = true })
local guests = game.zone("guests", { per_seat = true })
local bank = game.counter("bank", { per = GEMS, start = 5 })
local tokens = game.counter("tokens", { per_seat = true, per = GEMS })
local discounts = game.counter("discounts", { per_seat = true, per = COLOURS })
local points = game.counter("points", { per_seat = true, score = true })
local passes = game.counter("passes")

function game.setup()
  deck:shuffle()
  deck:deal(market, 4)
  box:shuffle()
  box:deal(patrons, game.seat_count + 1)
  for _, colour in COLOURS do bank[colour] = ({0, 4, 5, 7})[game.seat_count] end
end

local function take(seat, gem, count)
  bank[gem] -= count
  tokens[seat][gem] += count
end

local function can_buy(seat, card)
  local mine, off = tokens[seat], discounts[seat]
  local gold = mine.y
  for _, colour in COLOURS do
    local cost = card[colour]
    if cost > 0 then
      gold -= math.max(0, cost - off[colour] - mine[colour])
      if gold < 0 then return false end
    end
  end
  return true
end

local function would_come(seat, patron)
  for _, colour in COLOURS do
    if patron[colour] > 0 and patron[colour] > discounts[seat][colour] then return false end
  end
  return true
end

local function end_turn(seat, patron)
  if patron then
    patron:move(guests[seat])
    points[seat] += patron.points
  end
  local is_over = passes.value == game.seat_count
  if seat == game.seat_count then
    for other in game.seats do is_over = is_over or points[other] >= options.win end
  end
  if is_over then game.finish(points, function(other) return -#owned[other] end) end
  game.next_turn("act")
end

local function settle(seat)
  if tokens[seat]:sum() > 10 then return game.go("return") end
  local guest
  if #owned[seat] >= 8 then
    for _, patron in patrons do
      if would_come(seat, patron) then
        if guest then return game.go("patron") end
        guest = patron
      end
    end
  end
  end_turn(seat, guest)
end

local function acted(seat)
  passes.value = 0
  settle(seat)
end

local function has_room(seat) return #reserved[seat] < 3 end

local function put_aside(seat)
  if bank.y > 0 then take(seat, "y", 1) end
  acted(seat)
end

game.phase("act", { actions = {
  take = {
    choices = COLOURS,
    many = function()
      local left = 0
      for _, colour in COLOURS do left += math.sign(bank[colour]) end
      return math.clamp(left, 1, 3)
    end,
    allow = function(seat, colour) return bank[colour] > 0 end,
    run = function(seat, colours)
      for _, colour in colours do take(seat, colour, 1) end
      acted(seat)
    end,
  },
  pair = {
    choices = COLOURS,
    allow = function(seat, colour) return bank[colour] >= 4 end,
    run = function(seat, colour)
      take(seat, colour, 2)
      acted(seat)
    end,
  },
  reserve = { when = has_room, from = market, to = reserved, run = function(seat, card)
    card:reveal()
    deck[card.level]:deal(market[card.level])
    put_aside(seat)
  end },
  deck = { when = has_room, from = deck, top = true, to = reserved, run = put_aside },
  buy = { from = {market, reserved}, to = owned, allow = can_buy, run = function(seat, card)
    for _, colour in COLOURS do
      local due = if card[colour] > 0 then card[colour] - discounts[seat][colour] else 0
      if due > 0 then
        local paid = math.min(due, tokens[seat][colour])
        take(seat, colour, -paid)
        if paid < due then take(seat, "y", paid - due) end
      end
    end
    discounts[seat][card.colour] += 1
    points[seat] += card.points
    deck[card.level]:fill(market[card.level], 4)
    acted(seat)
  end },
  pass = { otherwise = true, run = function(seat)
    passes.value += 1
    settle(seat)
  end },
} })

game.phase("return", { actions = { ["return"] = {
  choices = GEMS,
  allow = function(seat, gem) return tokens[seat][gem] > 0 end,
  run = function(seat, gem)
    take(seat, gem, -1)
    settle(seat)
  end,
} } })

game.phase("patron", { actions = { patron = { from = patrons, allow = would_come, run = end_turn } } })
