local game = parlour.game {
  name = "Allotment",
  about = "Grow a small deck into a prize garden.",
  seats = {2, 4},
  colours = { crop = "orange", flower = "pink", tool = "blue", weed = "grey", pest = "brown" },
}
local options = game.options {
  weeks = {12, min = 4, max = 20, help = "turns for each player"},
  hand = {4, min = 3, max = 6, help = "cards in a hand"},
}

local cards = game.sheet("cards.csv", { hide = {"pile", "effect", "amount"} })
local shop = game.zone("shop", { cards = cards, where = { pile = "shop" }, seen_by = "nobody" })
local market = game.zone("market")
local compost = game.zone("compost", { show = "pile" })
local played = game.zone("played")
local discard = game.zone("discard", { per_seat = true })
local deck = game.zone("deck", {
  per_seat = true, cards = cards, where = { pile = "starter" }, seen_by = "nobody", refill_from = discard,
})
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local coins = game.counter("coins")
local week = game.counter("week", { start = 1 })
local fame = game.counter("fame", { per_seat = true, score = true })

game.layout { {shop, market, compost}, {played, coins, week} }

-- The sheet's effect column names one of these.
local effects = {}
function effects.draw(seat, amount) deck[seat]:deal(hand[seat], amount) end
function effects.prune(seat) game.ask("prune", seat) end
function effects.pollinate(seat, amount) coins.value += amount * hand[seat]:count("type", "flower") end
function effects.pester(seat)
  for other in game.others(seat) do
    for _ = 4, #hand[other] do game.ask("drop", other) end
  end
end

function game.setup()
  shop:shuffle()
  shop:deal(market, 5)
  deck:shuffle()
  for seat in game.seats do fame[seat] = deck[seat]:sum("fame") end
  deck:deal(hand, options.hand)
end

game.phase("work", {
  prompt = "Use your tools, then go to market.",
  actions = {
    use = {
      from = hand,
      to = played,
      allow = function(seat, card) return card.effect ~= nil end,
      run = function(seat, card) effects[card.effect](seat, card.amount) end,
    },
    shop = { label = "Go to market", run = function(seat)
      hand[seat]:move_all(played)
      coins.value += played:sum("coins")
      game.go("market")
    end },
  },
})

local function end_turn(seat)
  played:move_all(discard[seat])
  deck[seat]:deal(hand[seat], options.hand)
  coins.value = 0
  -- The oldest card goes back under the shop, so that the market never clogs up.
  if #market == 5 then market:bottom():move(shop, "bottom") end
  shop:fill(market, 5)
  if seat == game.seat_count then
    if week.value == options.weeks then return game.finish(fame) end
    week.value += 1
  end
  game.next_turn("work")
end

game.phase("market", {
  prompt = function() return `You have {coins.value} to spend.` end,
  actions = {
    buy = {
      from = market,
      to = discard,
      allow = function(seat, card) return card.cost <= coins.value end,
      run = function(seat, card)
        coins.value -= card.cost
        fame[seat] += card.fame
      end,
    },
    done = { label = "End your turn", run = end_turn },
  },
})

game.phase("prune", {
  prompt = "You may compost a card.",
  actions = {
    compost = { from = hand, to = compost, run = function(seat, card) fame[seat] -= card.fame end },
    skip = {},
  },
})

game.phase("drop", {
  prompt = "A slug! Discard a card.",
  actions = { discard = { from = hand, to = discard } },
})
