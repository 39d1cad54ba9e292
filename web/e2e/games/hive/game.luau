-- A board of hexagons for up to eight, with no rules.md.
local game = parlour.game { name = "Hive", about = "Fill the comb.", seats = {2, 8} }
local comb = game.hex("comb", 4)
local honey = game.counter("honey", { per_seat = true, score = true })

game.phase("build", {
  actions = {
    build = {
      on = comb,
      allow = function(seat, cell) return comb[cell] == nil end,
      run = function(seat, cell)
        comb[cell] = seat
        honey[seat] += comb:line(cell)
        if honey[seat] >= 6 then game.finish(honey) end
      end,
    },
    leave = { when = function() return #game.remaining() > 2 end, run = function(seat) game.drop_out(seat) end },
  },
  after = function() game.next_turn() end,
})
