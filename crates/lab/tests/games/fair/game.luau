-- No seat, role or card is better than another, unless an option makes it so.
local game = parlour.game { name = "Fair", seats = {2, 3}, move_limit = 20 }
local options = game.options {
  first = {0, min = 0, max = 9, help = "the first seat's head start"},
  owl = {0, min = 0, max = 9, help = "the owl's head start"},
  stall = {0, min = 0, max = 100, help = "percent of matches that never end"},
}
game.roles { { name = "Fox" }, { name = "Owl" }, { name = "Hare" } }

local cards = game.sheet "cards.csv"
local market = game.zone("market", { cards = cards, where = { pile = "market" } })
local deck = game.zone("deck", { cards = cards, where = { pile = "deck" }, seen_by = "nobody" })
local own = game.zone("own", { per_seat = true })
local dealt = game.zone("dealt", { per_seat = true, seen_by = "nobody" })
local points = game.counter("points", { per_seat = true, score = true })

function game.setup()
  deck:shuffle()
  deck:deal(dealt)
  points[1] += options.first
end

local function finish()
  if game.roll(100) <= options.stall then return game.go("wait") end
  for seat in game.seats do
    points[seat] += dealt[seat]:sum("points") + game.roll(10)
    if game.role(seat) == "Owl" then points[seat] += options.owl end
  end
  game.finish(points)
end

game.phase("pick", {
  actions = {
    take = {
      from = market,
      to = own,
      run = function(seat, card)
        points[seat] += card.points
        if seat == game.seat_count then finish() else game.next_turn() end
      end,
    },
  },
})

game.phase("wait", { actions = { wait = { otherwise = true } } })
