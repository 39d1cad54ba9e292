local game = parlour.game {
  name = "Deep Dive",
  about = "Dive for pearls, and come up before your air runs out.",
  seats = {2, 8},
}
local options = game.options {
  goal = {30, min = 10, max = 100, help = "pearls that start the last round"},
  air = {3, min = 2, max = 5, help = "leaks that end a dive"},
}

local dice = game.counter("dice", { per = 3, show = "die" })
local depth = game.counter("depth")
local leaks = game.counter("leaks", { label = `Leaks (out at {options.air})` })
local haul = game.counter("haul")
local pearls = game.counter("pearls", { per_seat = true, score = true })

game.layout { {dice}, {depth, leaks, haul} }

local function end_dive(seat)
  depth.value, leaks.value, haul.value = 0, 0, 0
  if seat == game.seat_count then
    for diver in game.seats do
      if pearls[diver] >= options.goal then game.finish(pearls) end
    end
  end
  game.next_turn()
end

-- A 1 or a 2 is a leak. A 5 or a 6 is an oyster, and deeper oysters hold more pearls.
local function dive(seat, count)
  depth.value += 1
  for nth = 1, 3 do
    dice[nth] = if nth <= count then game.roll(6) else 0
    if dice[nth] == 1 or dice[nth] == 2 then leaks.value += 1 end
    if dice[nth] >= 5 then haul.value += depth.value end
  end
  if leaks.value >= options.air then
    game.log(`{game.name(seat)} runs out of air, and drops {haul.value} pearls.`)
    end_dive(seat)
  end
end

game.phase("dive", {
  prompt = function()
    return `At depth {depth.value + 1}, each oyster holds {depth.value + 1}. How many dice do you risk?`
  end,
  actions = {
    dive = { number = {1, 3}, run = dive },
    surface = {
      when = function() return haul.value > 0 end,
      run = function(seat)
        pearls[seat] += haul.value
        end_dive(seat)
      end,
    },
  },
})
