local game = parlour.game {
  name = "Five Banners",
  about = "Unlike factions vie for a town, and one of them has a secret plot.",
  seats = {2, 5},
  colours = { Docks = "blue", Market = "orange", Temple = "purple", Palace = "red", Woods = "green" },
}
local options = game.options {
  rounds = {8, min = 4, max = 10},
  plot = {3, min = 0, max = 8, help = "points for the Masks' plot"},
}

game.roles {
  { name = "Masks", text = "You have a secret plot: a district that is worth more to you." },
  { name = "Guild", text = "You hold five cards, not three." },
  { name = "Crown", text = "You win ties." },
  { name = "Rovers", text = "You march with three followers, not two." },
  { name = "Rebels", text = "Where you rally, a rival who leads loses a follower." },
}

local town = game.map("town", {
  { name = "Docks", x = 0, y = 1, colour = "Docks", to = {"Market", "Woods"} },
  { name = "Market", x = 1, y = 0, colour = "Market", to = {"Temple", "Palace"} },
  { name = "Temple", x = 3, y = 0, colour = "Temple", to = {"Palace"} },
  { name = "Palace", x = 3, y = 2, colour = "Palace", to = {"Woods"} },
  { name = "Woods", x = 1, y = 2, colour = "Woods" },
})
local followers = game.counter("followers", { per_seat = true, per = town, min = 0 })
local points = game.counter("points", { per_seat = true, score = true })
local round = game.counter("round", { start = 1 })

local cards = game.sheet("cards.csv", { colour = "district", hide = {"pile"} })
local spent = game.zone("spent")
local crowd = game.zone("crowd", { cards = cards, where = { pile = "crowd" }, seen_by = "nobody", refill_from = spent })
local plots = game.zone("plots", { cards = cards, where = { pile = "plots" }, seen_by = "nobody", show = "none" })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local plot = game.zone("plot", { per_seat = true, seen_by = "owner" })

local function draw(seat) crowd:fill(hand[seat], if game.role(seat) == "Guild" then 5 else 3) end

function game.setup()
  crowd:shuffle()
  plots:shuffle()
  for seat in game.seats do
    draw(seat)
    if game.role(seat) == "Masks" then plots:deal(plot[seat]) end
  end
end

-- The board itself shows who leads in each district.
local function count_heads(district)
  local leader, most = nil, 0
  for seat in game.seats do
    local heads = followers[seat][district]
    if heads > 0 and game.role(seat) == "Crown" then heads += 0.5 end
    if heads > most then leader, most = seat, heads elseif heads == most then leader = nil end
  end
  town[district] = leader
end

local function end_round()
  if round.value == options.rounds // 2 or round.value == options.rounds then
    game.log("The districts pay their leaders.")
    for _, leader in town do
      if leader then points[leader] += if round.value == options.rounds then 3 else 2 end
    end
  end
  if round.value < options.rounds then
    round.value += 1
    return
  end
  for seat in game.seats do
    local secret = plot[seat]:top()
    if secret and town[town:at(secret.district)] == seat then points[seat] += options.plot end
  end
  -- Later seats have the last word, so earlier ones win a tie.
  game.finish(points, function(seat) return -seat end)
end

game.phase("turn", {
  prompt = "Rally followers with a card, or march.",
  actions = {
    rally = {
      steps = {
        { from = hand, to = spent },
        { on = town, allow = function(seat, card, place) return (card.district or place.name) == place.name end },
      },
      run = function(seat, card, district)
        local leader = town[district]
        if game.role(seat) == "Rebels" and leader and leader ~= seat then followers[leader][district] -= 1 end
        followers[seat][district] += card.strength
        count_heads(district)
        draw(seat)
      end,
    },
    march = {
      steps = {
        { on = town, allow = function(seat, from) return followers[seat][from] > 0 end },
        { on = function(seat, from) return from.neighbours end, prompt = "Where to?" },
      },
      run = function(seat, from, to)
        local party = math.min(followers[seat][from], if game.role(seat) == "Rovers" then 3 else 2)
        followers[seat][from] -= party
        followers[seat][to] += party
        count_heads(from)
        count_heads(to)
      end,
    },
  },
  after = function(seat)
    if seat == game.seat_count then end_round() end
    game.next_turn()
  end,
})
