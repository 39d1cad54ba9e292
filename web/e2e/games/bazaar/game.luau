-- Every way to pick cards, tokens, zones and seats, and all that can lie on a card.
local game = parlour.game { name = "Bazaar", about = "Haggle over everything.", seats = {2, 8} }
local deck = game.zone("deck", { cards = game.sheet "cards.csv", seen_by = "nobody" })
local stall = game.zone("stall")
local heap = game.zone("heap", { show = "pile" })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local tent = game.zone("tent", { per_seat = true })
local beneath = game.zone("beneath", { per = "card" })
local wear = game.counter("wear", { per = "card" })
local used = game.counter("used", { per = "card", start = false, show = "turned" })
local bank = game.counter("bank", { per = {"red", "blue", "salt"}, start = 4, min = 0 })

function game.setup()
  deck:deal(hand[1], 4)
  deck:deal(tent[1])
  deck:deal(stall, 2, "face_down")
  for seat in game.others(1) do deck:deal(hand[seat], 2) end
end

game.phase("haggle", {
  prompt = "Haggle as you like.",
  actions = {
    sell = { from = hand, to = heap, many = {2, 3} },
    hide = { from = hand, to = stall, face_down = true },
    draw = { from = deck, top = true, to = hand },
    peek = { from = stall, run = function(seat, card) card:turn_up() end },
    salvage = { from = heap, to = hand },
    use = { from = tent, run = function(seat, card)
      used[card] = not used[card]
      wear[card] += 1
      deck:deal(beneath[card])
    end },
    take = { choices = bank, many = 2, repeats = true, run = function(seat, goods)
      for _, good in goods do bank[good] -= 1 end
    end },
    steal = {
      steps = { { seat = "other" }, { from = function(seat, victim) return hand[victim] end, to = hand } },
    },
    sweep = { on = {stall}, run = function(seat, zone) zone:move_all(heap) end },
    done = { run = function() game.next_turn() end },
  },
})
