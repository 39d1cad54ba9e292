local game = parlour.game {
  name = "Rock Pool",
  about = "Keep one find and pass the rest, before the tide comes in.",
  seats = {2, 7},
}
local options = game.options {
  hand = {7, min = 4, max = 8, help = "cards in a hand"},
  tides = {2, min = 1, max = 2, help = "rounds"},
}

local deck = game.zone("deck", { cards = game.sheet("cards.csv", { hide = {"colour"} }), seen_by = "nobody" })
local sea = game.zone("sea", { show = "pile" })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local bucket = game.zone("bucket", { per_seat = true, show = "sets" })
local points = game.counter("points", { per_seat = true, score = true })
local pebbles = game.counter("pebbles", { per_seat = true, show = "none" })
local tide = game.counter("tide", { start = 1 })

local STARFISH = {1, 3, 6, 10, 15}

local function has_most_gulls(seat)
  local gulls = bucket[seat]:count("Gull")
  for other in game.others(seat) do
    if bucket[other]:count("Gull") > gulls then return false end
  end
  return gulls > 0
end

-- Each net doubles one plain find, the best first.
local function netted(mine)
  local finds = mine:cards()
  table.sort(finds, function(one, other) return one.points > other.points end)
  local extra = 0
  for nth = 1, mine:count("Net") do extra += finds[nth].points end
  return extra
end

local function score(seat)
  local mine = bucket[seat]
  local is_robbed = bucket[game.left_of(seat)]:count("Gull") > mine:count("Gull")
  return mine:sum("points")
    + mine:count("Crab") * (if is_robbed then 1 else 3)
    + mine:count("Kelp") // 2 * 5
    + (STARFISH[math.min(mine:count("Starfish"), #STARFISH)] or 0)
    + (if has_most_gulls(seat) then 4 else 0)
    + (if mine:find("Net") then netted(mine) else 0)
end

local function end_tide()
  for seat in game.seats do
    points[seat] += score(seat)
    pebbles[seat] += bucket[seat]:count("Pebble")
  end
  if tide.value == options.tides then return game.finish(points, pebbles) end
  bucket:move_all(sea)
  tide.value += 1
  deck:deal(hand, options.hand)
  game.log("The tide turns, and hands now go the other way.")
end

function game.setup()
  deck:shuffle()
  deck:deal(hand, options.hand)
end

game.phase("draft", {
  who = "everyone",
  prompt = "Keep one find.",
  actions = { keep = { from = hand, to = bucket } },
  after = function()
    if #hand[1] == 0 then end_tide() else hand:pass(if tide.value == 1 then 1 else -1) end
  end,
})
