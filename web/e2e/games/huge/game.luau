-- At the kit's limits: 2,500 cells, 4,000 cards and 10,000 moves.
local game = parlour.game { name = "Huge", about = "As large as it gets.", seats = {1, 2} }
local rows = {}
for nth = 1, 4000 do rows[nth] = { name = `Card {nth}`, rank = nth } end
local deck = game.zone("deck", { cards = game.cards(rows), seen_by = "nobody" })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local field = game.grid("field", 50, 50)
local laid = game.zone("laid", { per = field })

function game.setup() deck:deal(hand, 4) end

game.phase("lay", {
  actions = {
    lay = {
      steps = { { from = hand }, { on = field } },
      run = function(seat, card, cell)
        card:move(laid[cell])
        deck:deal(hand[seat])
        game.next_turn()
      end,
    },
  },
})
