--!nocheck
-- `parlour.game`, and the object that it gives.

local native, library, objects, declarations = ...
local fail, missing = library.fail, library.missing

-- A declaration returns its mistake, so that the error is raised from Luau.
local declare = {}
for name, declaration in declarations do
	declare[name] = function(...)
		local is_done, result = declaration(...)
		return if is_done then result else fail(result)
	end
end

-- It gives each seat twice, so that `for seat in` and `for _, seat in` both work.
local SEAT_LIST = {
	__iter = function(seats)
		local nth = 0
		return function()
			nth += 1
			return seats[nth], seats[nth]
		end
	end,
}

local function has_cells(row, wanted)
	for column, value in wanted do
		if row[column] ~= value then
			return false
		end
	end
	return true
end

-- Runs a zone's `where` and `copies`, so that the kit gets only rows and numbers.
local function starting_cards(settings)
	local cards, where, copies, chosen = settings.cards, settings.where, settings.copies, {}
	local function add(item)
		if getmetatable(item) == objects.classes.row then
			if where == nil or (if type(where) == "table" then has_cells(item, where) else where(item)) then
				table.insert(chosen, { item, if type(copies) == "function" then copies(item) else copies })
			end
		elseif type(item) == "table" then
			for _, inner in ipairs(item) do
				add(inner)
			end
		else
			fail(`a zone's cards come from game.sheet or game.cards, not from a {type(item)}`)
		end
	end
	add(cards)
	if #chosen == 0 and type(where) == "table" then
		fail("no card of the sheet has the values that this zone's where asks for")
	end
	return chosen
end

local function new_game(seat_count)
	local game = {
		seat_count = seat_count,
		options = declare.options,
		sheet = declare.sheet,
		cards = declare.cards,
		counter = declare.counter,
		roles = declare.roles,
		layout = declare.layout,
		phase = declare.phase,
	}
	for _, name in { "go", "next_turn", "ask", "cancel", "turn", "roll", "log", "tell", "win", "lose", "draw" } do
		game[name] = native[name]
	end
	for _, name in { "next_seat", "drop_out", "is_in", "role", "show_role", "team" } do
		game[name] = native[name]
	end

	local function for_each_seat(make)
		local made = {}
		for seat = 1, seat_count do
			made[seat] = make(seat)
		end
		return function(seat)
			return made[seat] or fail(`expected a seat from 1 to {seat_count}, but got {library.text_of(seat)}`)
		end
	end

	local function going_left(first, count)
		local seats = {}
		for nth = 1, count do
			seats[nth] = (first + nth - 2) % seat_count + 1
		end
		return seats
	end

	-- A plain list of the numbers from 1 needs no help to give each seat twice.
	game.seats = table.freeze(going_left(1, seat_count))
	game.left_of = for_each_seat(function(seat)
		return seat % seat_count + 1
	end)
	game.right_of = for_each_seat(function(seat)
		return (seat - 2) % seat_count + 1
	end)
	game.seats_from = for_each_seat(function(seat)
		return table.freeze(setmetatable(going_left(seat, seat_count), SEAT_LIST))
	end)
	game.others = for_each_seat(function(seat)
		return table.freeze(setmetatable(going_left(seat + 1, seat_count - 1), SEAT_LIST))
	end)

	function game.remaining()
		local seats = {}
		for seat = 1, seat_count do
			if native.is_in(seat) then
				table.insert(seats, seat)
			end
		end
		return setmetatable(seats, SEAT_LIST)
	end

	function game.rejoin(...)
		native.rejoin(if select("#", ...) == 0 then game.seats else ...)
	end

	function game.name(seat)
		return `Seat {game.left_of(game.right_of(seat))}`
	end

	function game.random(among)
		return if type(among) == "table" then among[native.random(#among)] else native.random(among)
	end

	function game.finish(...)
		local scores = {}
		for _, source in { ... } do
			for seat = 1, seat_count do
				if type(source) == "number" then
					fail("game.finish takes a counter per seat, a list, or a function(seat), not one number")
				end
				local score = if type(source) == "function" then source(seat) else source[seat]
				table.insert(scores, if score == nil then fail(`seat {seat} has no score`) else score)
			end
		end
		native.finish(scores)
	end

	function game.zone(name, settings)
		local has_cards = type(settings) == "table" and settings.cards ~= nil
		return declare.zone(name, settings, if has_cards then starting_cards(settings) else nil)
	end

	function game.grid(name, width, height, settings)
		return objects.index_board(declare.grid(name, width, height, settings), "grid", settings and settings.diagonal)
	end

	function game.hex(...)
		return objects.index_board(declare.hex(...), "hex")
	end

	function game.map(...)
		return objects.index_board(declare.map(...), "map")
	end

	local assignable = { setup = true }
	return table.freeze(setmetatable(game, {
		__index = function(_, name)
			missing("function of game called", name, game)
		end,
		__newindex = function(_, name, value)
			if not assignable[name] then
				missing("function that a script gives game called", name, assignable)
			end
			declare.setup(value)
		end,
	}))
end

library.globals.parlour = table.freeze({
	game = function(header)
		return new_game(declare.game(header))
	end,
})

function library.globals.print(...)
	local texts = {}
	for nth = 1, select("#", ...) do
		texts[nth] = library.text_of((select(nth, ...)))
	end
	native.print(table.concat(texts, " "))
end
