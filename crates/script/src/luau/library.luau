--!nocheck
-- The part of Luau's library that scripts get. All of it gives the same result on every machine,
-- and none of it runs long without the kit being able to stop it.

local no_such = ...

local LONGEST_TEXT, LONGEST_PATTERN = 10000, 200
-- Machines write larger numbers, and those that are none, in different ways.
local GREATEST_FORMATTED = 9e15

local function fail(message)
	error(message, 0)
end

-- A message with the nearest of the names in some tables.
local function no_such_among(what, name, ...)
	local names = {}
	for _, owner in { ... } do
		for known in next, owner do
			if type(known) == "string" then
				table.insert(names, known)
			end
		end
	end
	return no_such(what, if type(name) == "string" then string.sub(name, 1, 200) else type(name), names)
end

local function missing(...)
	fail(no_such_among(...))
end

local INSTEAD = {
	random = "use game.roll or game.random, so that a match can be replayed",
	randomseed = "the kit seeds all chance",
	os = "a script has no clock and no files",
	io = "a script has no files but its sheets",
	require = "a game is one script",
	pcall = "an error always ends the match",
	xpcall = "an error always ends the match",
	coroutine = "use phases and game.ask to wait for a player",
	setmetatable = "use plain tables and functions",
}

-- Luau looks a script's globals up as it loads it, so this learns of a slip before any code runs.
local first_unknown = {}

local function strict(what, members)
	return setmetatable(members, {
		__index = function(_, name)
			local message = if INSTEAD[name] then `there is no {name} here; {INSTEAD[name]}` else no_such_among(what, name, members)
			first_unknown.name, first_unknown.message = first_unknown.name or name, first_unknown.message or message
			fail(message)
		end,
	})
end

local function library(name, source, kept, own)
	for _, member in kept do
		own[member] = source[member]
	end
	return table.freeze(strict(`{name} function`, own))
end

-- Luau would write an address, which differs from one VM to the next.
local function text_of(value)
	local kind = type(value)
	if kind == "function" or (kind == "table" and not (getmetatable(value) or {}).__tostring) then
		return kind
	end
	return tostring(value)
end

local format, find = string.format, string.find
local function format_without_addresses(pattern, ...)
	local values, count = { ... }, select("#", ...)
	for index = 1, count do
		local kind = type(values[index])
		if kind == "table" or kind == "function" then
			values[index] = text_of(values[index])
		elseif kind == "number" and not (math.abs(values[index]) <= GREATEST_FORMATTED) then
			values[index] = tostring(values[index])
			if find(pattern, "%%[^*s]") then
				fail("string.format can't write the number " .. values[index])
			end
		end
	end
	return format(pattern, table.unpack(values, 1, count))
end

local function on_short_texts(search)
	return function(text, pattern, ...)
		if type(text) == "string" and #text > LONGEST_TEXT then
			fail(`only a text of up to {LONGEST_TEXT} bytes can be searched`)
		elseif type(pattern) == "string" and #pattern > LONGEST_PATTERN then
			fail(`a pattern may be {LONGEST_PATTERN} bytes long at most`)
		end
		return search(text, pattern, ...)
	end
end

-- Zones and counters are tables whose contents lie in the kit, so Luau's own functions find none.
local function is_piece(value)
	local metatable = type(value) == "table" and getmetatable(value)
	return metatable and metatable.__len
end

local function also_over_pieces(iterate)
	return function(value)
		if is_piece(value) then
			return getmetatable(value).__iter(value)
		end
		return iterate(value)
	end
end

local function on_plain_tables(work)
	return function(value, ...)
		if is_piece(value) then
			fail("a zone or a counter is no plain table; loop over it with for, or take zone:cards()")
		end
		return work(value, ...)
	end
end

local function ascending(one, other)
	return one < other
end

-- A stable merge sort. Luau's own may order equal items otherwise in another release.
local function sort(list, is_before)
	is_before = is_before or ascending
	local count, from, to, width = #list, table.clone(list), table.create(#list), 1
	while width < count do
		for first = 1, count, 2 * width do
			local middle, stop = math.min(first + width, count + 1), math.min(first + 2 * width, count + 1)
			local left, right = first, middle
			for index = first, stop - 1 do
				if left < middle and (right == stop or not is_before(from[right], from[left])) then
					to[index], left = from[left], left + 1
				else
					to[index], right = from[right], right + 1
				end
			end
		end
		from, to, width = to, from, 2 * width
	end
	table.move(from, 1, count, 1, list)
end

local function pow(base, exponent)
	if exponent % 1 ~= 0 then
		fail("math.pow takes only a whole number as its exponent")
	end
	local power = 1
	for _ = 1, math.abs(exponent) do
		power *= base
	end
	return if exponent < 0 then 1 / power else power
end

local safe_string = library("string", string, { "byte", "char", "len", "lower", "reverse", "sub", "upper" }, {
	format = format_without_addresses,
	find = on_short_texts(string.find),
	gmatch = on_short_texts(string.gmatch),
	gsub = on_short_texts(string.gsub),
	match = on_short_texts(string.match),
	split = on_short_texts(string.split),
	rep = string.rep,
})
getmetatable("").__index = safe_string

local globals = strict("variable or function", {
	assert = assert,
	error = error,
	ipairs = also_over_pieces(ipairs),
	next = on_plain_tables(next),
	pairs = also_over_pieces(pairs),
	select = select,
	tonumber = tonumber,
	tostring = text_of,
	type = type,
	typeof = typeof,
	unpack = table.unpack,
	bit32 = table.freeze(table.clone(bit32)),
	math = library(
		"math",
		math,
		{ "abs", "ceil", "clamp", "floor", "fmod", "huge", "max", "min", "pi", "round", "sign", "sqrt" },
		{ pow = pow }
	),
	string = safe_string,
	table = library("table", table, { "clear", "create", "insert", "pack", "remove", "unpack" }, {
		clone = on_plain_tables(table.clone),
		concat = on_plain_tables(table.concat),
		find = on_plain_tables(table.find),
		sort = on_plain_tables(sort),
	}),
})

return { globals = globals, fail = fail, missing = missing, text_of = text_of, first_unknown = first_unknown }
