-- Types for Parlour's script kit, so that an editor can complete and check game.luau.
-- Parlour itself doesn't read this file. The manual's "script kit" page explains each item.

type Seat = number
type Seats = Seat | { Seat }
-- A row of a sheet. Its columns are yours, so any name is accepted here.
type Row = { name: string, [string]: any }
type Sheet = { Row }
-- A number is a place from the bottom.
type Placing = "face_down" | "bottom" | number

type Card = {
	name: string,
	move: (self: Card, to: Zone, ...Placing) -> (),
	zone: (self: Card) -> Zone,
	owner: (self: Card) -> Seat?,
	reveal: (self: Card) -> (),
	show_to: (self: Card, seats: Seats) -> (),
	turn_up: (self: Card) -> (),
	turn_down: (self: Card) -> (),
	is_face_down: (self: Card) -> boolean,
	[string]: any,
}

-- A name, a card or row of that name, a test, or a column that is followed by its value.
type Which = string | Card | Row | (card: Card) -> any

-- One zone, or a group of them that is indexed by seat or key.
type Zone = {
	name: string,
	owner: Seat?,
	key: any,
	top: (self: Zone) -> Card,
	bottom: (self: Zone) -> Card,
	cards: (self: Zone, which: Which?, value: any?) -> { Card },
	count: (self: Zone, which: Which?, value: any?) -> number,
	find: (self: Zone, which: Which, value: any?) -> Card?,
	sum: (self: Zone, column: string) -> number,
	shuffle: (self: Zone) -> (),
	deal: (self: Zone, to: Zone, ...Placing) -> Card?,
	fill: (self: Zone, to: Zone, size: number, ...Placing) -> Card?,
	move_all: (self: Zone, to: Zone, ...Placing) -> (),
	add: (self: Zone, cards: Card | { Card }, ...Placing) -> (),
	random: (self: Zone) -> Card?,
	reveal: (self: Zone) -> (),
	show_to: (self: Zone, seats: Seats) -> (),
	turn_up: (self: Zone) -> (),
	turn_down: (self: Zone) -> (),
	pass: (self: Zone, step: number?) -> (),
	[any]: Zone,
}

-- One counter, or a group of them that is indexed by seat or key.
type Counter = {
	value: any,
	sum: (self: Counter) -> number,
	reset: (self: Counter) -> (),
	[any]: any,
}

type Cell = {
	name: string,
	x: number,
	y: number,
	neighbours: { Cell },
	step: (self: Cell, dx: number, dy: number) -> Cell?,
	distance: (self: Cell, other: Cell) -> number,
	[string]: any,
}

type Board = {
	cells: { Cell },
	at: (self: Board, x: number | string, y: number?) -> Cell?,
	line: (self: Board, cell: Cell) -> number,
	sum: (self: Board) -> number,
	reset: (self: Board) -> (),
	[any]: any,
}

type SeenBy = "everyone" | "owner" | "team" | "others" | "nobody"
type CounterShow = "plain" | "die" | "seat" | "turned" | "none"

type Look = { text: string?, colour: string?, picture: string?, hide: { string }? }

type ZoneSettings = {
	per_seat: boolean?,
	per_team: boolean?,
	per: any?,
	seen_by: SeenBy?,
	label: string?,
	show: ("row" | "pile" | "sets" | "none")?,
	cards: any?,
	where: ({ [string]: any } | (row: Row) -> any)?,
	copies: (number | (row: Row) -> number)?,
	split_by: string?,
	refill_from: Zone?,
}

type CounterSettings = {
	per_seat: boolean?,
	per_team: boolean?,
	per: any?,
	seen_by: SeenBy?,
	label: string?,
	show: CounterShow?,
	start: any?,
	min: number?,
	max: number?,
	values: any?,
	score: boolean?,
	clue: string?,
}

type BoardSettings = {
	label: string?,
	show: CounterShow?,
	start: any?,
	min: number?,
	max: number?,
	values: any?,
	diagonal: boolean?,
}

-- These get the seat, and then the picks so far.
type Test = (seat: Seat, ...any) -> any
type Effect = (seat: Seat, ...any) -> ...any
type Bounds = number | { number } | (seat: Seat, ...any) -> ...any

type Step = {
	from: any?,
	on: any?,
	choices: any?,
	number: Bounds?,
	seat: ("any" | "other")?,
	allow: Test?,
	if_able: Test?,
	many: Bounds?,
	repeats: boolean?,
	prompt: string?,
	to: Zone?,
	face_down: boolean?,
	reveal: boolean?,
	top: boolean?,
	by_place: boolean?,
	gains: boolean?,
	secret: boolean?,
}

type Action = {
	label: string?,
	when: Test?,
	steps: { Step }?,
	check: Test?,
	run: Effect?,
	secret: boolean?,
	otherwise: boolean?,
	from: any?,
	on: any?,
	choices: any?,
	number: Bounds?,
	seat: ("any" | "other")?,
	allow: Test?,
	if_able: Test?,
	many: Bounds?,
	repeats: boolean?,
	prompt: string?,
	to: Zone?,
	face_down: boolean?,
	reveal: boolean?,
	top: boolean?,
	by_place: boolean?,
	gains: boolean?,
}

type Phase = {
	actions: { [string]: Action }?,
	who: ("one" | "everyone" | Test)?,
	prompt: (string | (seat: Seat) -> string)?,
	before: Effect?,
	after: Effect?,
}

type Role = { name: string, team: string?, text: string?, count: number? }

type Game = {
	setup: () -> ...any,

	options: (options: { [string]: any }) -> { [string]: any },
	roles: (roles: { string | Role }, settings: { secret: boolean? }?) -> (),
	layout: (rows: { any }) -> (),
	sheet: (file: string, look: Look?) -> Sheet,
	cards: (rows: { { [string]: any } }, look: Look?) -> Sheet,
	zone: (name: string, settings: ZoneSettings?) -> Zone,
	counter: (name: string, settings: CounterSettings?) -> Counter,
	grid: (name: string, width: number, height: number, settings: BoardSettings?) -> Board,
	hex: (name: string, side: number, settings: BoardSettings?) -> Board,
	map: (name: string, places: { { [string]: any } }, settings: BoardSettings?) -> Board,
	phase: (name: string, settings: Phase) -> (),

	go: (phase: string, seat: Seat?) -> (),
	next_turn: (phase: any?) -> (),
	ask: (phase: string, seats: Seats?) -> (),
	cancel: (phase: any?) -> (),
	turn: () -> Seat,

	seat_count: number,
	seats: { Seat },
	others: (seat: Seat) -> { Seat },
	seats_from: (seat: Seat) -> { Seat },
	left_of: (seat: Seat) -> Seat,
	right_of: (seat: Seat) -> Seat,
	drop_out: (seat: Seat) -> (),
	rejoin: (seats: Seats?) -> (),
	is_in: (seat: Seat) -> boolean,
	remaining: () -> { Seat },
	next_seat: (seat: Seat) -> Seat,
	role: (seat: Seat) -> string,
	team: (seat: Seat) -> string | Seat,
	show_role: (seat: Seat, to: Seats?) -> (),

	roll: (sides: number?) -> number,
	random: (among: number | { any }) -> any,
	log: (text: string) -> (),
	tell: (seats: Seats, text: string) -> (),
	name: (seat: Seat) -> string,

	finish: (points: any, ...any) -> (),
	win: (seats: Seats?) -> (),
	lose: (seats: Seats?) -> (),
	draw: () -> (),
}

declare parlour: {
	game: (header: {
		name: string,
		about: string?,
		seats: number | { number },
		teams: number?,
		cooperative: boolean?,
		colours: { [string]: string }?,
		move_limit: number?,
	}) -> Game,
}
