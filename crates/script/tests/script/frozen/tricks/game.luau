local game = parlour.game {
  name = "Night Ferry",
  about = "Two crews play tricks for a catch of fish.",
  seats = 4,
  teams = 2,
  colours = { Wind = "teal", Wave = "blue", Sun = "orange", Star = "purple" },
}
local options = game.options {
  deals = {2, min = 1, max = 8},
  trump_toll = {2, min = 0, max = 6, help = "points lost by a crew that names trumps and takes under half the tricks"},
}

local deck = game.zone("deck", { cards = game.sheet "cards.csv", seen_by = "nobody", show = "none" })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local trick = game.zone("trick", { per_seat = true })
local won = game.zone("won", { per_team = true, show = "pile" })
local points = game.counter("points", { per_team = true, score = true })
local trump = game.counter("trump", { values = {"Wind", "Wave", "Sun", "Star"} })
local leader = game.counter("leader", { values = "seats", show = "none" })
local deal = game.counter("deal")

game.layout { {trump, deal}, {trick} }

local function skipper() return (deal.value - 1) % 4 + 1 end

local function new_deal()
  won:move_all(deck)
  deck:shuffle()
  deck:deal(hand, #deck // 4)
  deal.value += 1
  trump.value = nil
  game.go("course", skipper())
end
game.setup = new_deal

local function beats(card, best)
  if card.suit ~= best.suit then return card.suit == trump.value end
  return card.rank > best.rank
end

local function trick_winner()
  local winner = leader.value
  for seat in game.others(leader.value) do
    if beats(trick[seat]:top(), trick[winner]:top()) then winner = seat end
  end
  local best = trick[winner]:top()
  for seat in game.seats do
    local card = trick[seat]:top()
    if best.rank == 8 and card.rank == 1 and card.suit == best.suit then return seat end
  end
  return winner
end

local function end_trick()
  local winner = trick_winner()
  game.log(`{game.name(winner)} takes the trick.`)
  points[winner] += 1 + trick:sum("fish")
  trick:move_all(won[winner])
  leader.value = winner
  game.go("play", winner)
  if #hand[1] > 0 then return end
  if #won[skipper()] < #won[game.left_of(skipper())] then points[skipper()] -= options.trump_toll end
  if deal.value == options.deals then game.finish(points) else new_deal() end
end

game.phase("course", {
  prompt = "Name the trump suit.",
  actions = {
    trump = { label = "Name trumps", choices = {"Wind", "Wave", "Sun", "Star"}, run = function(seat, suit)
      trump.value = suit
      leader.value = game.left_of(seat)
      game.go("play", leader.value)
    end },
  },
})

game.phase("play", {
  prompt = function(seat) return if seat == leader.value then "Lead a card." else "Follow suit if you can." end,
  actions = {
    play = {
      from = hand,
      to = trick,
      if_able = function(seat, card)
        local led = trick[leader.value]:top()
        return led == nil or card.suit == led.suit
      end,
    },
  },
  after = function()
    if trick:count() == 4 then end_trick() else game.next_turn() end
  end,
})
