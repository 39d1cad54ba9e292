--!nocheck
-- The part of Luau's library that scripts get. All of it gives the same result on every machine,
-- and none of it runs long without the kit being able to stop it.

local no_such = ...

local LONGEST_TEXT = 10000

local function fail(message)
	error(message, 0)
end

-- Fails with the nearest of the names in some tables.
local function missing(what, name, ...)
	local names = {}
	for _, owner in { ... } do
		for known in next, owner do
			if type(known) == "string" then
				table.insert(names, known)
			end
		end
	end
	fail(no_such(what, if type(name) == "string" then string.sub(name, 1, 200) else type(name), names))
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

local function strict(what, members)
	return setmetatable(members, {
		__index = function(_, name)
			if INSTEAD[name] then
				fail(`there is no {name} here; {INSTEAD[name]}`)
			end
			missing(what, name, members)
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

local format = string.format
local function format_without_addresses(pattern, ...)
	local values, count = { ... }, select("#", ...)
	for index = 1, count do
		local kind = type(values[index])
		if kind == "table" or kind == "function" then
			values[index] = text_of(values[index])
		end
	end
	return format(pattern, table.unpack(values, 1, count))
end

local function on_short_texts(search)
	return function(text, ...)
		if type(text) == "string" and #text > LONGEST_TEXT then
			fail(`only a text of up to {LONGEST_TEXT} bytes can be searched`)
		end
		return search(text, ...)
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
	ipairs = ipairs,
	next = next,
	pairs = pairs,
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
	table = library(
		"table",
		table,
		{ "clear", "clone", "concat", "create", "find", "insert", "pack", "remove", "unpack" },
		{ sort = sort }
	),
})

return { globals = globals, fail = fail, missing = missing, text_of = text_of }
