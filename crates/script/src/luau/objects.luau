--!nocheck
-- The methods of cards, zones, counters and boards. The kit makes the objects from these classes.

local native, library = ...
local fail, missing = library.fail, library.missing

-- The kit fills these in: the columns of all sheets, and the keys of each group in their order.
local columns, keys_of = {}, {}
-- For each board, its cells by name and by position; and for each cell, its board's entry.
local index_of = {}

local function name_of(object)
	return object.name
end

local function class(what, methods, optional, metatable)
	metatable.__index = setmetatable(methods, {
		__index = function(_, name)
			return if optional[name] then nil else missing(what, name, methods, optional)
		end,
	})
	return metatable
end

local function keys_in(group)
	local keys = keys_of[group]
	return if #keys > 0 then keys else fail("this is no group; read one counter as name.value, and those on cards card by card")
end

local function size_of(group)
	return #keys_in(group)
end

local function in_order(group)
	local keys, nth = keys_in(group), 0
	return function()
		nth += 1
		local key = keys[nth]
		if key ~= nil then
			return key, group[key]
		end
		return nil
	end
end

-- Cards

local card = {
	move = native.move_card,
	zone = native.zone_of,
	turn_up = native.turn_up,
	turn_down = native.turn_down,
	is_face_down = native.is_face_down,
	reveal = native.reveal,
	show_to = native.show_to,
}

function card.owner(self)
	return rawget(native.zone_of(self), "owner")
end

-- An empty cell is nil, and any other name is a slip.
local function empty_cell(_, name)
	if not columns[name] then
		missing("column", name, columns, card)
	end
	return nil
end

local function hidden()
	fail("the seat can't see this card, so a test or a prompt that reads it gives it away")
end

-- Zones

local function passing(zone, test)
	local found = {}
	for _, it in native.cards(zone) do
		if test(it) then
			table.insert(found, it)
		end
	end
	return found
end

local zone = {
	top = native.top,
	bottom = native.bottom,
	random = native.any_card,
	sum = native.sum,
	shuffle = native.shuffle,
	deal = native.deal,
	fill = native.fill,
	add = native.add,
	move_all = native.move_all,
	pass = native.pass,
	turn_up = native.turn_up,
	turn_down = native.turn_down,
	reveal = native.reveal,
	show_to = native.show_to,
}
local cards, count, find = native.cards, native.count, native.find

function zone.cards(self, ...)
	return if type((...)) == "function" then passing(self, ...) else cards(self, ...)
end

function zone.count(self, ...)
	return if type((...)) == "function" then #passing(self, ...) else count(self, ...)
end

function zone.find(self, ...)
	return if type((...)) == "function" then table.remove(passing(self, ...)) or nil else find(self, ...)
end

local zone_methods = table.clone(zone)

-- A shared zone has no owner, and one that stands alone has no key.
local OPTIONAL = { owner = true, key = true }

local function zone_in_group(group, key)
	local method = zone_methods[key]
	if method then
		return method
	elseif type(key) == "string" then
		missing("zone or method", key, group, zone_methods)
	end
	fail(`this group has no zone for {library.text_of(key)}`)
end

-- Boards

local LINES = {
	grid = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } },
	hex = { { 1, 0 }, { 0, 1 }, { 1, -1 } },
	map = {},
}

local function cell_at(index, x, y)
	local column = index.at[x]
	return column and column[y]
end

local board, cell = {}, {}
-- A field that some place of a map has is nil in the others.
local cell_fields = {}

function board.at(self, x, y)
	local index = index_of[self] or fail("a method is called with a colon, as in board:at(1, 2)")
	if type(x) == "string" then
		return index.named[x] or missing("cell", x, index.named)
	end
	return cell_at(index, x, y)
end

function board.line(self, start)
	local index, piece, longest = index_of[self], self[start], 1
	for _, direction in LINES[index.form] do
		local length = 1
		for sign = -1, 1, 2 do
			local dx, dy = sign * direction[1], sign * direction[2]
			local other = cell_at(index, start.x + dx, start.y + dy)
			while other and self[other] == piece do
				length += 1
				other = cell_at(index, other.x + dx, other.y + dy)
			end
		end
		longest = math.max(longest, length)
	end
	return longest
end

function cell.step(self, dx, dy)
	return cell_at(index_of[self], self.x + dx, self.y + dy)
end

local function steps_along_paths(from, to)
	local steps, queue = { [from] = 0 }, { from }
	for _, here in ipairs(queue) do
		for _, there in here.neighbours do
			if not steps[there] then
				steps[there] = steps[here] + 1
				table.insert(queue, there)
			end
		end
	end
	return steps[to] or math.huge
end

function cell.distance(self, other)
	local index = index_of[self]
	if index.form == "map" then
		return steps_along_paths(self, other)
	end
	local dx, dy = other.x - self.x, other.y - self.y
	if index.form == "hex" then
		return math.max(math.abs(dx), math.abs(dy), math.abs(dx + dy))
	end
	return if index.is_diagonal then math.max(math.abs(dx), math.abs(dy)) else math.abs(dx) + math.abs(dy)
end

local function index_board(new, form, is_diagonal)
	local index = { form = form, is_diagonal = is_diagonal, named = {}, at = {} }
	index_of[new] = index
	for _, it in new.cells do
		index_of[it], index.named[it.name] = index, it
		for field in next, it do
			cell_fields[field] = true
		end
		local x = rawget(it, "x")
		if x then
			index.at[x] = index.at[x] or {}
			index.at[x][it.y] = it
		end
	end
	return new
end

local UNMIRRORED = { __index = native.get }

-- The metatable of counters whose values the kit copies into a table.
local function mirrored()
	return { __index = setmetatable({}, UNMIRRORED), __newindex = native.set, __iter = in_order, __len = size_of }
end

return {
	mirrored = mirrored,
	columns = columns,
	keys_of = keys_of,
	index_board = index_board,
	card_methods = card,
	-- The kit puts these in the objects themselves, since any other name goes to `native.get`.
	counter_methods = { sum = native.total, reset = native.reset },
	board_methods = board,
	classes = {
		card = { __index = setmetatable(card, { __index = empty_cell }), __tostring = name_of },
		hidden_card = { __index = hidden, __tostring = hidden },
		row = { __index = empty_cell, __tostring = name_of },
		sheet = {},
		options = {
			__index = function(options, name)
				missing("option", name, options)
			end,
		},
		zone = class("method of a zone", zone, OPTIONAL, {
			__len = native.size,
			__tostring = name_of,
			__iter = function(self)
				return ipairs(cards(self))
			end,
		}),
		zones = { __index = zone_in_group, __len = native.size, __iter = in_order },
		counters = { __index = native.get, __newindex = native.set, __iter = in_order, __len = size_of },
		cell = class("field of a cell", cell, cell_fields, { __tostring = name_of }),
	},
}
