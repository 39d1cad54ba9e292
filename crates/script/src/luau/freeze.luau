--!nocheck
-- Once a script has run, nothing that its functions reach may change: a VM serves many matches, and
-- a bot's search copies only the kit's state. Tables are frozen, and variables are watched.

local roots, read_upvalue = ...

local watched = {}

local function freeze()
	local seen, waiting = {}, roots
	local function reach(value)
		local kind = type(value)
		if (kind == "table" or kind == "function") and not seen[value] then
			seen[value] = true
			table.insert(waiting, value)
		end
	end
	while #waiting > 0 do
		local object = table.remove(waiting)
		if type(object) == "table" then
			if not table.isfrozen(object) then
				table.freeze(object)
			end
			for key, value in next, object do
				reach(key)
				reach(value)
			end
		elseif debug.info(object, "s") == "game.luau" then
			for nth = 1, math.huge do
				local value, name = read_upvalue(object, nth)
				if not name then
					break
				end
				table.insert(watched, { object, nth, value })
				reach(value)
			end
		end
	end
end

-- Gives the name of a variable that has changed, and the line of a function that uses it.
local function watch()
	for _, variable in watched do
		local value, name = read_upvalue(variable[1], variable[2])
		local old = variable[3]
		if not rawequal(value, old) and (value == value or old == old) then
			return name, debug.info(variable[1], "l")
		end
	end
	return nil
end

return freeze, watch
