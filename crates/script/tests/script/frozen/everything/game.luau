-- No game to play: it uses what the other frozen games leave out, so that transcripts pin that too.
local game = parlour.game { name = "Everything", seats = 3 }
game.roles({ { name = "Spy", team = "spies" }, { name = "Guard", team = "guards", count = 3 } }, { secret = true })
local cards = game.cards { { name = "Sun", count = 6, rank = 2 }, { name = "Moon", count = 6, rank = 1 }, { name = "Moon", rank = 3 } }
local discard = game.zone("discard")
local deck = game.zone("deck", { cards = cards, seen_by = "nobody", refill_from = discard })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local row = game.zone("row")
local marks = game.counter("marks", { per = "card" })
local purse = game.counter("purse", { per_seat = true, seen_by = "owner", min = 0, max = 50 })
local land = game.hex("land", 2, { start = 0 })
local pawn = game.counter("pawn", { values = land, start = land:at(2, 2) })
local turns = game.counter("turns")
local WAGES = { miller = 1, baker = 2, smith = 3, weaver = 4, cooper = 5 }

function game.setup()
  deck:shuffle()
  deck:deal(hand, 2)
end

game.phase("turn", {
  actions = {
    draw = { from = {deck, discard}, top = true, to = hand },
    lay = { from = hand, many = {1, 2}, to = row, face_down = true },
    flip = { from = row, run = function(seat, card)
      card:turn_up()
      marks[card] += game.roll()
      if marks[card] > 6 then card:move(discard) end
    end },
    steal = { from = function(seat) return hand[game.left_of(seat)] end, to = hand },
    bury = { from = hand, secret = true, run = function(seat, card) card:move(deck, game.random(3)) end },
    walk = { on = function() return pawn.value.neighbours end, run = function(seat, cell)
      pawn.value = cell
      land[cell] += 1
      game.ask("bid")
    end },
    work = { run = function(seat)
      for _, wage in WAGES do purse[seat] = (2 * purse[seat] + wage) % 47 end
      local sorted = hand[seat]:cards()
      table.sort(sorted, function(one, other) return one.rank < other.rank end)
      hand[seat]:add(sorted)
    end },
  },
  after = function()
    turns.value += 1
    if turns.value == 40 then game.finish(purse, function(seat) return #hand[seat] end) end
    game.next_turn()
  end,
})

game.phase("bid", {
  who = "everyone",
  actions = { bid = { number = {0, 2}, secret = true, run = function(seat, bid) purse[seat] += bid end } },
})
