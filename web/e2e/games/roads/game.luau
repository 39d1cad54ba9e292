-- A map without positions, with pawns, cards on its places, secret roles and a long range.
local game = parlour.game { name = "Roads", about = "Walk from inn to inn.", seats = {1, 3} }
game.roles({ { name = "Pedlar", text = "You sell pots." }, "Monk", "Thief" }, { secret = true })

local land = game.map("land", {
  { name = "Mill", to = {"Ford", "Abbey"} },
  { name = "Ford", colour = "blue", to = {"Quarry"} },
  { name = "Quarry", colour = "stone", to = {"Abbey"} },
  { name = "Abbey", colour = "#303" },
})
local bag = game.zone("bag", { cards = game.cards { { name = "Parcel", worth = 2, count = 3 } }, show = "none" })
local left = game.zone("left", { per = land })
local pawn = game.counter("pawn", { per_seat = true, values = land })
local bid = game.counter("bid", { per_seat = true, seen_by = "owner", min = 0, max = 50 })

function game.setup()
  for seat in game.seats do pawn[seat] = land:at("Mill") end
end

game.phase("travel", {
  prompt = function(seat) return `Where to, {game.name(seat)}?` end,
  actions = {
    walk = { on = function(seat) return pawn[seat].neighbours end, run = function(seat, to) pawn[seat] = to end },
    send = {
      steps = { { from = bag }, { on = land } },
      run = function(seat, parcel, to) parcel:move(left[to]) end,
    },
    bid = { number = {1, 50}, secret = true, run = function(seat, amount) bid[seat] = amount end },
  },
  after = function() game.next_turn() end,
})
