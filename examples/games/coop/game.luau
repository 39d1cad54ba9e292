local game = parlour.game {
  name = "Lighthouse",
  about = "Keep the light burning together until the storm has passed.",
  seats = {1, 4},
  cooperative = true,
  colours = { lamp = "yellow", door = "blue", roof = "red" },
}
local options = game.options {
  difficulty = {"normal", choices = {"easy", "normal", "hard"}},
  hand = {3, min = 2, max = 5, help = "cards in a hand"},
}

local PLACES = {"lamp", "door", "roof"}
local BREAKS_AT = ({ easy = 9, normal = 7, hard = 6 })[options.difficulty]

local cards = game.sheet("cards.csv", { colour = "place", hide = {"pile"} })
local storm = game.zone("storm", { cards = cards, where = { pile = "storm" }, seen_by = "nobody" })
local coming = game.zone("coming", { label = "Coming next" })
local passed = game.zone("passed", { show = "pile" })
local used = game.zone("used")
local store = game.zone("store", { cards = cards, where = { pile = "tools" }, seen_by = "nobody", refill_from = used })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local damage = game.counter("damage", { per = PLACES, min = 0, start = 1, label = `Damage (lost at {BREAKS_AT})` })

game.layout { {storm, coming, passed}, {damage}, {store, used} }

function game.setup()
  storm:shuffle()
  store:shuffle()
  storm:deal(coming, 2)
  store:deal(hand, options.hand)
end

local function fits(card, place) return card.place == nil or card.place == place end

local function strike()
  local blow = coming:bottom()
  blow:move(passed)
  for _, place in PLACES do
    if fits(blow, place) then damage[place] += blow.power end
    if damage[place] >= BREAKS_AT then
      game.log(`The {place} gives way.`)
      return game.lose()
    end
  end
  storm:deal(coming)
  if #coming == 0 then game.win() end
  game.next_turn("watch")
end

game.phase("watch", {
  prompt = "Mend something, or fetch tools. Then the storm strikes.",
  actions = {
    mend = {
      steps = {
        { from = hand, to = used },
        { choices = damage, prompt = "Which place?", allow = function(seat, card, place) return fits(card, place) end },
      },
      run = function(seat, card, place) damage[place] -= card.power end,
    },
    fetch = {
      label = "Fetch tools",
      run = function(seat)
        store:fill(hand[seat], options.hand + 1)
        if game.seat_count > 1 then game.ask("share", seat) end
      end,
    },
  },
  after = function() game.go("storm") end,
})

game.phase("share", {
  prompt = "You may hand a tool to another keeper.",
  actions = {
    give = {
      steps = { { from = hand }, { seat = "other", prompt = "To whom?" } },
      run = function(seat, card, other) card:move(hand[other]) end,
    },
    keep = { label = "Keep them all" },
  },
})

-- A phase without actions plays itself, once every ask has been answered.
game.phase("storm", { after = strike })
