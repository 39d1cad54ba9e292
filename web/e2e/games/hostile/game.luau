-- Markup in every text, and names that JavaScript's objects have already.
local TAG = "<img src=x onerror=alert(1)>"
local game = parlour.game {
  name = "<b>Hostile</b>",
  about = TAG,
  seats = {1, 2},
  colours = { trap = "red;background:url(//example.invalid)" },
}
local cards = game.cards { { name = "<i>{name}</i>", text = TAG, colour = "trap", count = 2 } }
local hand = game.zone("prototype", { cards = cards, label = "<u>Hand</u>" })
local played = game.zone("constructor")

function game.setup() game.log(TAG) end

game.phase("play", {
  prompt = TAG,
  actions = {
    play = { label = "<s>Play</s>", from = hand, to = played, run = function() game.log(TAG) end },
    stop = { run = function() game.draw() end },
  },
})
