openapi: 3.1.0
info:
  title: Parlour's REST routes
  version: "1"
  summary: Probes, a browser's session, and JSON views of the gRPC API.
  description: >-
    Playing takes gRPC, on the same port. Seats count from 0. A reply may gain fields, so ignore
    those that you don't know.
  license: { name: MIT, identifier: MIT }
servers:
  - url: /
security: []

paths:
  /health:
    get:
      operationId: getHealth
      summary: Answers while the gateway runs.
      responses:
        "200":
          description: It is alive.
          content: { application/json: { schema: { $ref: "#/components/schemas/Probe" } } }

  /ready:
    get:
      operationId: getReadiness
      summary: Answers whether `accounts` and `rooms`, which play needs, pass their health checks.
      responses:
        "200":
          description: It is ready.
          content: { application/json: { schema: { $ref: "#/components/schemas/Probe" } } }
        "503":
          $ref: "#/components/responses/Refusal"
          description: "`NOT_READY`. The message names the services that don't."

  /api/openapi.yaml:
    get:
      operationId: getOpenApi
      summary: Gives this description.
      responses:
        "200":
          description: The description.
          content: { application/yaml: {} }

  /api/games:
    get:
      operationId: listGames
      summary: Lists the games with their variant keys and bots.
      parameters:
        - $ref: "#/components/parameters/PageSize"
        - $ref: "#/components/parameters/PageToken"
      responses:
        "200":
          description: The catalog.
          content:
            application/json:
              schema:
                type: object
                required: [games, refused_folders, next_page_token]
                properties:
                  games: { type: array, items: { $ref: "#/components/schemas/Game" } }
                  refused_folders:
                    type: array
                    description: The folders of script games that are not on offer in any version.
                    items:
                      type: object
                      required: [name, load_error]
                      properties:
                        name: { type: string }
                        load_error: { type: string }
                  next_page_token: { $ref: "#/components/schemas/NextPageToken" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/rules:
    get:
      operationId: getRules
      summary: Checks a variant, and gives its canonical form and its rules sheet.
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: variant
          in: query
          description: "`key=value` pairs between semicolons. Without it, the standard rules."
          schema: { type: string }
        - name: players
          in: query
          description: The number of seats. Without it, the game's fewest.
          schema: { type: integer, minimum: 0 }
        - name: version
          in: query
          description: The `rules_version` of a stored match. Without it, the current one.
          schema: { type: integer, minimum: 0 }
      responses:
        "200":
          description: The rules.
          content: { application/json: { schema: { $ref: "#/components/schemas/Rules" } } }
        "400":
          $ref: "#/components/responses/Refusal"
          description: The number of seats or the variant can't be played.
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/versions/{version}/pictures/{name}:
    get:
      operationId: getPicture
      summary: Gives a picture that a script game's rules sheet names. It may be cached for good.
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: version
          in: path
          required: true
          description: The sheet's `version`.
          schema: { type: integer, minimum: 0 }
        - name: name
          in: path
          required: true
          description: A card's `picture`.
          schema: { type: string }
      responses:
        "200":
          description: The picture.
          content: { image/png: {}, image/jpeg: {}, image/webp: {}, image/gif: {} }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such picture. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/rooms:
    get:
      operationId: listOpenRooms
      summary: Lists the public rooms that have an empty seat, the newest first.
      parameters:
        - $ref: "#/components/parameters/PageSize"
        - $ref: "#/components/parameters/PageToken"
      responses:
        "200":
          description: The rooms.
          content:
            application/json:
              schema:
                type: object
                required: [rooms, next_page_token]
                properties:
                  rooms: { type: array, items: { $ref: "#/components/schemas/Room" } }
                  next_page_token: { $ref: "#/components/schemas/NextPageToken" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/matches/{id}:
    get:
      operationId: getMatch
      summary: Reads a match from the journal, and verifies it by playing its moves again.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The match.
          content: { application/json: { schema: { $ref: "#/components/schemas/Match" } } }
        "400": { $ref: "#/components/responses/Refusal", description: It is a sealed daily run. }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such match. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/matches/{id}/frames/{position}:
    get:
      operationId: getFrame
      summary: Gives the spectator's view of one position.
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: position
          in: path
          required: true
          description: The number of moves and takebacks made.
          schema: { type: integer, minimum: 0 }
      responses:
        "200":
          description: The position.
          content: { application/json: { schema: { $ref: "#/components/schemas/Frame" } } }
        "400":
          $ref: "#/components/responses/Refusal"
          description: That is not a position, or the match is a sealed daily run.
        "404":
          $ref: "#/components/responses/Refusal"
          description: There is no such match, or it has not got that far.
        default: { $ref: "#/components/responses/Refusal" }

  /api/experiments:
    post:
      operationId: createExperiment
      summary: Orders an experiment in the lab.
      security:
        - token: []
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Order" } } }
      responses:
        "200": { $ref: "#/components/responses/Experiment" }
        "400": { $ref: "#/components/responses/Refusal", description: The order is no good. }
        "401": { $ref: "#/components/responses/Refusal", description: The token is no good. }
        "503": { $ref: "#/components/responses/Refusal", description: The queue is full. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/experiments/{id}:
    get:
      operationId: getExperiment
      summary: Reads an experiment's progress, and its result once it has one.
      description: A private experiment needs its owner's token.
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": { $ref: "#/components/responses/Experiment" }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such experiment. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/studio/games:
    post:
      operationId: createStudioGame
      summary: Starts a private game in the studio from its folder as a zip file.
      security:
        - token: []
      parameters:
        - { name: title, in: query, schema: { type: string } }
        - { name: note, in: query, schema: { type: string } }
        - { name: request_id, in: query, schema: { type: string, format: uuid } }
      requestBody:
        required: true
        content: { application/zip: {} }
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                type: object
                required: [game, revision, version, skipped]
                properties:
                  game: { type: string }
                  revision: { type: integer }
                  version: { $ref: "#/components/schemas/DraftVersion" }
                  skipped: { $ref: "#/components/schemas/Skipped" }
        "403": { $ref: "#/components/responses/Refusal", description: The caller is no designer. }
        "413": { $ref: "#/components/responses/Refusal", description: It is too large. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/studio/games/{game}:
    get:
      operationId: getStudioGame
      summary: Gives the state of a game's draft.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                type: object
                required: [game, title, revision, version, files]
                properties:
                  game: { type: string }
                  title: { type: string }
                  revision: { type: integer }
                  version: { $ref: "#/components/schemas/DraftVersion" }
                  files: { type: array, items: { type: string } }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such thing. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/studio/games/{game}/archive:
    get:
      operationId: getArchive
      summary: Gives a game's folder as a zip file.
      description: Anybody but its owner gets the newest version, and only if its source is open.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Version"
      responses:
        "200":
          description: The folder.
          content: { application/zip: {} }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such thing. }
        default: { $ref: "#/components/responses/Refusal" }
    put:
      operationId: saveArchive
      summary: Replaces all the draft's files with those of a zip file.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Revision"
      requestBody:
        required: true
        content: { application/zip: {} }
      responses:
        "200":
          description: They are saved.
          content:
            application/json:
              schema:
                type: object
                required: [revision, skipped]
                properties:
                  revision: { type: integer }
                  skipped: { $ref: "#/components/schemas/Skipped" }
        "409": { $ref: "#/components/responses/Refusal", description: The draft has changed. }
        "413": { $ref: "#/components/responses/Refusal", description: It is too large. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/studio/games/{game}/files/{path}:
    get:
      operationId: getFile
      summary: Gives one file.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Path"
        - $ref: "#/components/parameters/Version"
      responses:
        "200":
          description: The file.
          content: { application/octet-stream: {} }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such thing. }
        default: { $ref: "#/components/responses/Refusal" }
    put:
      operationId: saveFile
      summary: Adds a file to the draft, or replaces it.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Path"
        - $ref: "#/components/parameters/Revision"
      requestBody:
        required: true
        content: { application/octet-stream: {} }
      responses:
        "200":
          description: It is saved.
          content:
            application/json:
              schema:
                type: object
                required: [revision, path]
                properties:
                  revision: { type: integer }
                  path: { type: string }
        "409": { $ref: "#/components/responses/Refusal", description: The draft has changed. }
        "413": { $ref: "#/components/responses/Refusal", description: It is too large. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/studio/games/{game}/sheets/{path}:
    get:
      operationId: getSheet
      summary: Gives the cells of a CSV, TSV or xlsx file.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Path"
        - $ref: "#/components/parameters/Version"
      responses:
        "200":
          description: The cells.
          content:
            application/json:
              schema:
                type: object
                required: [rows, problem, header_row]
                properties:
                  rows: { $ref: "#/components/schemas/Rows" }
                  problem: { $ref: "#/components/schemas/SheetProblem" }
                  header_row: { type: integer, description: From 1. It is 0 if no row has headings. }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such thing. }
        default: { $ref: "#/components/responses/Refusal" }
    put:
      operationId: saveSheet
      summary: Stores cells as a CSV file of the draft.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Path"
        - $ref: "#/components/parameters/Revision"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rows]
              properties:
                rows: { $ref: "#/components/schemas/Rows" }
      responses:
        "200":
          description: They are saved.
          content:
            application/json:
              schema:
                type: object
                required: [revision, path, problem]
                properties:
                  revision: { type: integer }
                  path: { type: string }
                  problem: { $ref: "#/components/schemas/SheetProblem" }
        "409": { $ref: "#/components/responses/Refusal", description: The draft has changed. }
        "413": { $ref: "#/components/responses/Refusal", description: It is too large. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/studio/games/{game}/pictures/{path}:
    get:
      operationId: getStudioPicture
      summary: Gives a picture of a draft or a version, by its name in the rules sheet.
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Path"
      responses:
        "200":
          description: The picture. A name always stands for the same bytes.
          content: { image/png: {}, image/jpeg: {}, image/webp: {}, image/gif: {} }
        "404": { $ref: "#/components/responses/Refusal", description: There is no such thing. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/studio/games/{game}/versions:
    post:
      operationId: createVersion
      summary: Saves the draft as the next version, unless the newest has the same files.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Revision"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                note: { type: string }
      responses:
        "200":
          description: The version's number.
          content:
            application/json:
              schema:
                type: object
                required: [version]
                properties:
                  version: { type: integer }
        "400": { $ref: "#/components/responses/Refusal", description: The game doesn't load. }
        "409": { $ref: "#/components/responses/Refusal", description: The draft has changed. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/session:
    post:
      operationId: openSession
      summary: Refreshes the cookie's session, or with none or a dead one starts a guest.
      description: For the site's own pages. Other clients call `StartGuest` and `RefreshSession`.
      security:
        - {}
        - cookie: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string, description: A new guest's name. }
      responses:
        "200": { $ref: "#/components/responses/Session" }
        "400": { $ref: "#/components/responses/Refusal", description: The name is no good. }
        default: { $ref: "#/components/responses/Refusal" }

  /api/session/login:
    post:
      operationId: logIn
      summary: Opens an account's session, and ends the cookie's former one.
      description: >-
        For the site's own pages. Other clients call `Login`. If the cookie is a guest's, all that
        the guest has moves to the account.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [login, password]
              properties:
                login: { type: string, description: The username or the email address. }
                password: { type: string, format: password }
      responses:
        "200": { $ref: "#/components/responses/Session" }
        "401":
          $ref: "#/components/responses/Refusal"
          description: "`WRONG_LOGIN` or `NOT_VERIFIED`."
        default: { $ref: "#/components/responses/Refusal" }

  /api/session/device:
    post:
      operationId: useDeviceLink
      summary: Opens a session of the guest who made a link, and uses the link up.
      description: >-
        For the site's own pages. Other clients call `UseDeviceLink`. If the cookie is another guest's,
        all that they have moves to the link's guest. If it is an account's, that session ends.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: { type: string, description: What `CreateDeviceLink` gave. }
      responses:
        "200": { $ref: "#/components/responses/Session" }
        "400":
          $ref: "#/components/responses/Refusal"
          description: "`BAD_LINK`. It is unknown, used or expired."
        default: { $ref: "#/components/responses/Refusal" }

  /api/session/logout:
    post:
      operationId: logOut
      summary: Ends the cookie's session, and clears the cookie.
      description: For the site's own pages. Other clients call `Logout`.
      security:
        - cookie: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                everywhere: { type: boolean, description: Ends the player's other sessions too. }
      responses:
        "200":
          description: The session has ended.
          content: { application/json: { schema: { type: object, properties: {} } } }
        default: { $ref: "#/components/responses/Refusal" }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: An access token, or an API token with the `lab` or the `studio` scope.
    cookie:
      type: apiKey
      in: cookie
      name: parlour_session
      description: A browser's refresh token.

  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    Game: { name: game, in: path, required: true, schema: { type: string } }
    Path: { name: path, in: path, required: true, schema: { type: string } }
    Version:
      name: version
      in: query
      description: A version's number. Without one, or with 0, it is the draft.
      schema: { type: integer, minimum: 0 }
    Revision:
      name: revision
      in: query
      required: true
      description: The draft's revision that the change began from.
      schema: { type: integer, minimum: 1 }
    PageSize:
      name: page_size
      in: query
      description: At most 100 are given. 0 stands for 50.
      schema: { type: integer, minimum: 0 }
    PageToken:
      name: page_token
      in: query
      description: The `next_page_token` of the page before.
      schema: { type: string }

  responses:
    Refusal:
      description: A refusal, with the HTTP status that fits its gRPC code.
      headers:
        Retry-After:
          description: "`retry_after_ms` in seconds, if the refusal has it."
          schema: { type: integer }
      content: { application/json: { schema: { $ref: "#/components/schemas/Refusal" } } }
    Experiment:
      description: The experiment.
      content: { application/json: { schema: { $ref: "#/components/schemas/Experiment" } } }
    Session:
      description: The session. Its refresh token is only in the cookie.
      headers:
        Set-Cookie: { schema: { type: string } }
      content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }

  schemas:
    Refusal:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, reason, message]
          properties:
            code: { type: string, description: "A canonical gRPC code, such as `NOT_FOUND`." }
            reason: { type: [string, "null"], description: "The cause, for programs." }
            message: { type: string, description: "The cause, for people." }
            field_violations:
              type: array
              items:
                type: object
                required: [field, description]
                properties:
                  field: { type: string }
                  description: { type: string }
            retry_after_ms: { type: integer, description: How long to wait before trying again. }

    NextPageToken:
      type: [string, "null"]
      description: Null on the last page.

    DraftVersion:
      type: integer
      description: The newest version's number if it has the draft's files, and otherwise 0.
    Skipped:
      type: array
      description: The archive's files that were left out, since no game reads such files.
      items: { type: string }
    Rows: { type: array, items: { type: array, items: { type: string } } }
    SheetProblem: { type: [string, "null"], description: Why the cells make no cards. }
    Probe:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [alive, ready] }

    Game:
      type: object
      required:
        [id, name, min_seats, max_seats, has_secrets, rules_version, move_limit, variant_keys,
         levels, bots, profiles, scripted, load_error]
      properties:
        id: { type: string }
        name: { type: string }
        min_seats: { type: integer }
        max_seats: { type: integer }
        has_secrets: { type: boolean, description: Whether seats have secrets from each other. }
        rules_version: { type: integer, description: Differs when the rules change. }
        move_limit: { type: integer, description: So many moves end a match as a draw. }
        variant_keys: { type: array, items: { $ref: "#/components/schemas/VariantKey" } }
        levels: { type: array, items: { type: string }, description: The weakest first. }
        bots: { type: array, items: { type: string } }
        profiles: { type: array, items: { type: string }, description: The default first. }
        scripted: { type: boolean, description: Whether it is a script game. }
        load_error:
          type: [string, "null"]
          description: Why its latest save did not load. The version before that is on offer.

    VariantKey:
      type: object
      required: [name, help, defaults, accepts]
      properties:
        name:
          type: string
          description: >-
            In a family such as `card#.points`, `#` stands for one of `members` or, without those,
            for an index into `defaults`.
        members:
          type: array
          items: { type: string }
          description: The names of a family's members, one for each of `defaults`.
        help: { type: string }
        defaults:
          type: array
          items: { type: string }
          description: One for each member of a family, and none if the key may be unset.
        accepts:
          oneOf:
            - title: A whole number
              type: object
              required: [kind, min, max]
              properties:
                kind: { const: integer }
                min: { type: integer }
                max: { type: integer }
            - title: One of a few words
              type: object
              required: [kind, options]
              properties:
                kind: { const: choice }
                options: { type: array, items: { type: string } }
            - title: Numbers between commas
              type: object
              required: [kind, longest, max]
              properties:
                kind: { const: list }
                longest: { type: integer }
                max: { type: integer }
            - title: Letters with counts
              type: object
              required: [kind, letters, max]
              properties:
                kind: { const: counts }
                letters: { type: string }
                max: { type: integer }
            - title: A number that may be negative or have a fraction
              type: object
              required: [kind, min, max, whole]
              properties:
                kind: { const: number }
                min: { type: number }
                max: { type: number }
                whole: { type: boolean }
            - title: Any text without a semicolon
              type: object
              required: [kind]
              properties:
                kind: { const: text }

    Rules:
      type: object
      required: [game, players, variant, sheet]
      properties:
        game: { type: string }
        players: { type: integer }
        variant: { type: string, description: Only what differs from the standard rules. }
        sheet: { description: As the game's `sheet.json` describes it. }

    Room:
      type: object
      required: [id, code, game, variant, status, seats, move_seconds]
      properties:
        id: { type: string }
        code: { type: string, description: The four to eight characters that people join with. }
        game: { type: string }
        variant: { type: string }
        status: { type: string, enum: [waiting, playing, finished] }
        seats:
          type: array
          items:
            oneOf:
              - title: A player
                type: object
                required: [player_id, name, guest, host, bot_account]
                properties:
                  player_id: { type: string }
                  name: { type: string }
                  guest: { type: boolean, description: Whether they have no verified account. }
                  host: { type: boolean }
                  bot_account: { type: boolean, description: Whether a program plays for it. }
              - $ref: "#/components/schemas/Bot"
              - { title: An empty seat, type: "null" }
        move_seconds: { type: [integer, "null"], description: Null at any other pace. }
        bank_seconds: { type: [integer, "null"], description: Null at any other pace. }
        increment_seconds: { type: [integer, "null"], description: Null without a time bank. }
        move_days: { type: [integer, "null"], description: Null at any other pace. }

    Bot:
      type: object
      required: [bot]
      properties:
        bot: { type: string, description: "A level such as `hard`, or a bot such as `mcts:1000`." }

    Mover:
      type: string
      enum: [player, bot, stand_in]
      description: Who really made a move.

    Match:
      type: object
      required:
        [id, status, game, rules_version, variant, seats, start_time, moves, ending, seed, verified,
         outdated, fault]
      properties:
        id: { type: string }
        status: { type: string, enum: [running, finished, abandoned] }
        game: { type: string }
        game_name: { type: [string, "null"], description: Also of a game that is no longer listed. }
        scripted: { type: boolean, description: Whether it is a match of a script game. }
        rules_version: { type: integer }
        variant: { type: string }
        seats:
          type: array
          items:
            oneOf:
              - title: A player
                type: object
                required: [player_id]
                properties:
                  player_id: { type: string }
              - $ref: "#/components/schemas/Bot"
        start_time: { type: string, format: date-time }
        origin:
          type: [object, "null"]
          description: The position of another match that this one was played on from.
          required: [match_id, position]
          properties:
            match_id: { type: string }
            position: { type: integer }
        moves:
          type: array
          description: Every move and takeback. The first leads to position 1.
          items:
            type: object
            required: [seat, move, mover, time, hash]
            properties:
              seat: { type: integer }
              move: { type: string, description: "In the game's notation, unless it is hidden." }
              hidden: { $ref: "#/components/schemas/Hidden" }
              mover: { $ref: "#/components/schemas/Mover" }
              time: { type: string, format: date-time }
              hash:
                type: [string, "null"]
                description: The state's hash after the move. Null until the match ends.
              back_to: { $ref: "#/components/schemas/BackTo" }
              taken_back: { type: boolean, description: Whether a takeback has undone this move. }
        ending:
          type: [object, "null"]
          required: [reason, scores, resigned_seats]
          properties:
            reason: { type: string, enum: [played_out, resigned, move_limit, abandoned] }
            scores:
              type: array
              items: { type: number }
              description: 1 for a winner and its partners, an equal share of 1 for a tie, otherwise 0.
            places:
              type: array
              items: { type: integer }
              description: For each seat, one more than the number of sides ahead of it.
            teams: { $ref: "#/components/schemas/Teams" }
            failure: { type: [string, "null"], description: The words with which the game failed. }
            resigned_seats: { type: array, items: { type: integer } }
        seed: { type: [string, "null"], description: In decimal. Null until the match ends. }
        verified: { type: boolean }
        outdated: { type: boolean, description: "The rules have changed since, so it is not verified." }
        fault: { type: [string, "null"], description: "What differed first, if not verified." }

    Hidden:
      type: boolean
      description: The match runs and the move is private, so `move` has only its public form.

    BackTo:
      type: [integer, "null"]
      description: For a takeback, whose `move` is `takeback`, the position whose state came back.

    Teams:
      type: array
      items: { type: integer }
      description: Each seat's team. Empty if nobody has a partner, or while teams are secret.

    Frame:
      type: object
      required: [position, to_move, view, last_move]
      properties:
        position: { type: integer }
        to_move: { type: [integer, "null"], description: Null when the rules have ended the match. }
        to_act: { type: array, items: { type: integer }, description: All seats with a move to make. }
        roles:
          type: array
          items: { type: string }
          description: Each seat's role, or empty text while it is secret. Empty without roles.
        teams: { $ref: "#/components/schemas/Teams" }
        view: { description: As the game's `view.json` describes it. }
        last_move:
          type: [object, "null"]
          description: Null at position 0.
          required: [seat, move, mover, event]
          properties:
            seat: { type: integer }
            move: { type: string, description: "In the game's notation, unless it is hidden." }
            hidden: { $ref: "#/components/schemas/Hidden" }
            mover: { $ref: "#/components/schemas/Mover" }
            event: { description: As the game's `event.json` describes it. }
            back_to: { $ref: "#/components/schemas/BackTo" }

    Order:
      type: object
      additionalProperties: false
      required: [game, kind]
      properties:
        game: { type: string }
        kind:
          type: string
          description: "`tournament`, `league`, `compare`, `tune` or `audit`, in any letter case."
        bots:
          type: array
          items: { type: string }
          description: Every kind needs them but an audit, which has its own.
          examples: [[random, "mcts:100"]]
        games:
          type: integer
          minimum: 1
          description: >-
            The matches for each pair of a league, each side of a comparison and each finalist of a
            search. Every kind needs it but an audit, which decides for itself.
        seed:
          type: [integer, string]
          description: A whole number from 0, or the text of one.
          default: 1
        variant: { type: string }
        base: { type: string, description: The variant that a comparison subtracts. }
        players:
          type: integer
          description: >-
            The number of seats. Without it, one for each bot, the fewest rivals in a league, and every
            number in an audit.
        people:
          type: boolean
          description: In a tournament, also reports on people's matches under these rules.
        training:
          type: integer
          description: The matches of a learned bot's training. The usual number is also the most.
        until_sure:
          type: boolean
          description: In a tournament, a league or a comparison, stops once the answer is sure.
        base_game:
          type: string
          description: In a comparison, the id of another script game to subtract as an earlier version.
        ranges:
          type: array
          items: { type: string }
          description: In a search, the values to try, each as `KEY=LOW..HIGH` or `KEY=A|B|C`.
          examples: [["win=12..16"]]
        aim:
          type: string
          description: In a search, `seats`, `length=MOVES`, `wins=PERCENT`, `item=ID` or `items`.
        margin:
          type: number
          description: In a search, how near is near enough, in percentage points or moves.
        effort:
          type: string
          description: In an audit, `quick`, `normal` or `deep`. Without it, `normal`.
        version: { type: integer, description: "For a game from the studio. By default the newest." }
        base_version: { type: integer, description: The version that a comparison subtracts. }
        name: { type: string, maxLength: 32, description: What to call the experiment. }
        request_id:
          type: string
          format: uuid
          description: A random UUID. Repeating the order with the same one makes one experiment.

    Experiment:
      type: object
      required: [id, name, status, done, total, result, people, failure]
      properties:
        id: { type: string }
        name: { type: [string, "null"], description: What its owner calls it. }
        status: { type: string, enum: [queued, running, finished, failed, cancelled] }
        done:
          type: integer
          description: >-
            The units of work that are done: matches, in a comparison pairs of them, and in an audit
            thousandths of the work on one number of seats.
        total: { type: integer, description: An experiment whose questions are settled ends sooner. }
        result:
          type: [object, "null"]
          description: What `parlour simulate`, `league`, `compare`, `tune` or `audit` prints with `--json`.
        people: { type: [object, "null"], description: "The report on people's matches, if ordered." }
        failure: { type: [string, "null"], description: Why it failed. }

    Session:
      type: object
      required: [access_token, expires_in_seconds, player, standing]
      properties:
        access_token: { type: string }
        expires_in_seconds: { type: integer }
        player:
          type: object
          required: [id, name, registered]
          properties:
            id: { type: string }
            name: { type: string }
            registered: { type: boolean, description: Whether the account is verified. }
        standing: { type: string, enum: [guest, member, admin] }
