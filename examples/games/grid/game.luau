local game = parlour.game {
  name = "Sheepfold",
  about = "Bring your flock into a line, and shove your rival's out of it.",
  seats = 2,
}
local options = game.options {
  size = {5, min = 4, max = 7, help = "cells along a side"},
  flock = {5, min = 4, max = 8, help = "sheep for each player"},
  line = {4, min = 3, max = 5, help = "sheep in a winning line"},
  turns = {40, min = 10, max = 200, help = "turns for each player before a draw"},
}

local field = game.grid("field", options.size, options.size, { diagonal = true })
local waiting = game.counter("waiting", { per_seat = true, start = options.flock, label = "Sheep to place" })
local turns = game.counter("turns", { start = 2 * options.turns, label = "Turns left" })

local function is_free(cell) return field[cell] == nil end

-- A sheep that arrives shoves each rival beside it one cell away, if that cell is free.
-- One that is shoved off the field goes back to its owner.
local function arrive(seat, cell)
  field[cell] = seat
  if field:line(cell) >= options.line then return game.win(seat) end
  for _, beside in cell.neighbours do
    local rival = field[beside]
    local is_straight = beside.x == cell.x or beside.y == cell.y
    if rival and rival ~= seat and is_straight then
      local behind = beside:step(beside.x - cell.x, beside.y - cell.y)
      if behind == nil then
        field[beside] = nil
        waiting[rival] += 1
      elseif is_free(behind) then
        field[beside], field[behind] = nil, rival
        if field:line(behind) >= options.line then game.win(rival) end
      end
    end
  end
end

local function end_turn()
  turns.value -= 1
  if turns.value == 0 then game.draw() end
  game.next_turn()
end

game.phase("herd", {
  prompt = function(seat) return if waiting[seat] > 0 then "Place a sheep, or move one." else "Move a sheep." end,
  actions = {
    place = {
      when = function(seat) return waiting[seat] > 0 end,
      on = field,
      allow = function(seat, cell) return is_free(cell) end,
      run = function(seat, cell)
        waiting[seat] -= 1
        arrive(seat, cell)
      end,
    },
    move = {
      steps = {
        { on = field, allow = function(seat, from) return field[from] == seat end },
        { on = function(seat, from) return from.neighbours end, allow = function(seat, from, to) return is_free(to) end },
      },
      run = function(seat, from, to)
        field[from] = nil
        arrive(seat, to)
      end,
    },
    pass = { otherwise = true },
  },
  after = end_turn,
})
