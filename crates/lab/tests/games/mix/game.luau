-- In some deals the highest card wins. In the others it is matching pennies, which no deal decides.
local game = parlour.game { name = "Mix", seats = 2 }
local options = game.options { cards = {50, min = 0, max = 100, help = "percent of deals that the cards decide"} }

local ranks = {}
for rank = 1, 12 do ranks[rank] = { name = `Rank {rank}`, rank = rank } end
local deck = game.zone("deck", { cards = game.cards(ranks), seen_by = "nobody" })
local card = game.zone("card", { per_seat = true, seen_by = "nobody" })
local by_cards = game.counter("by_cards", { start = false })
local penny = game.counter("penny", { per_seat = true, min = 0, max = 2, seen_by = "owner" })

function game.setup()
  deck:shuffle()
  deck:deal(card)
  by_cards.value = game.roll(100) <= options.cards
end

game.phase("call", {
  who = "everyone",
  actions = { call = { number = {1, 2}, run = function(seat, side) penny[seat] = side end } },
  after = function()
    local is_first = penny[1] == penny[2]
    if by_cards.value then is_first = card[1]:top().rank > card[2]:top().rank end
    game.win(if is_first then 1 else 2)
  end,
})
