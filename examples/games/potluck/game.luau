local game = parlour.game {
  name = "Potluck",
  about = "Serve the right dish at the right moment.",
  seats = {2, 4},
}
local options = game.options {
  hand = {3, min = 1, max = 4, help = "cards in a hand"},
  rounds = {5, min = 1, max = 8},
}

local deck = game.zone("deck", { cards = game.sheet("cards.csv", { hide = {"colour"} }), seen_by = "nobody" })
local opener = game.zone("opener", { label = "On the table" })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local served = game.zone("served", { per_seat = true })
local points = game.counter("points", { per_seat = true, score = true })

function game.setup()
  deck:shuffle()
  deck:deal(opener)
  deck:deal(hand, options.hand)
end

-- The dish that follows the last one on the menu.
local function next_course(seat)
  local last = served[game.right_of(seat)]:top() or opener:top()
  return last.next
end

game.phase("dinner", {
  prompt = function(seat) return `Serve a dish. The next course is {next_course(seat)}.` end,
  actions = {
    serve = { from = hand, to = served, run = function(seat, dish)
      local score = dish.points
      if dish.name == next_course(seat) then score += 3 end
      if served[seat]:count(dish) > 1 then score += 1 end
      points[seat] += score
      deck:deal(hand[seat])
      if seat == game.seat_count and #served[seat] == options.rounds then game.finish(points) end
      game.next_turn()
    end },
  },
})
