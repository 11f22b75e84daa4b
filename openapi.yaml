info:
  description: 'Play Race for the Galaxy by turn. Register with `POST /v1/players`, create a game, and answer `you.prompt`
    until the

    game is over: choose an option, and if it has a `pick`, name `min` to `max` of the cards in `from`.


    Within v1, answers may gain fields, entry and event types, prompt kinds and error codes. Ignore what you do not know.

    Errors are RFC 9457 problem documents with a stable `code`. Times are RFC 3339 in UTC.

    '
  title: rftg
  version: '1'
servers:
- url: /
paths:
  /v1/players:
    post:
      tags:
      - players
      operationId: createPlayer
      summary: Register a player
      description: 'Keep the token: the server stores only its hash.'
      security: []
      parameters: []
      responses:
        '201':
          description: Register a player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
        '400':
          description: '- `malformed_json`: The body is not JSON in UTF-8.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `name_taken`: Another player has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body must be sent as `application/json`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.

            - `invalid_name`: The name is empty, too long, or holds a character that is not allowed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            examples:
              ada:
                value:
                  name: ada
  /v1/games:
    post:
      tags:
      - games
      operationId: createGame
      summary: Create a game
      description: It starts as soon as every seat is filled. A game of bots alone plays itself.
      security:
      - token: []
      parameters: []
      responses:
        '201':
          description: Create a game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `malformed_json`: The body is not JSON in UTF-8.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body must be sent as `application/json`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.

            - `invalid_setup`: These seats and options make no game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              against a bot:
                value:
                  seats:
                  - kind: me
                  - kind: bot
                    level: normal
              advanced, with an open seat:
                value:
                  seats:
                  - kind: me
                  - kind: open
                  options:
                    advanced: true
  /v1/games/{id}:
    get:
      tags:
      - games
      operationId: getGame
      summary: Read a game as you may see it
      description: Read a game as you may see it.
      security:
      - token: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: view
        description: See the game as a spectator does.
        schema:
          type: string
          enum:
          - public
        required: false
      - in: query
        name: wait
        description: Seconds to hold the answer, until you have a prompt or the game is over. When the time is up, the answer
          is still 200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: after
        description: Wait instead until `seq` is greater than this, or the game is over.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: Read a game as you may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.

            - `unsupported_log`: A later version of the server wrote this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/join:
    post:
      tags:
      - games
      operationId: joinGame
      summary: Take the first open seat
      description: Joining again gives the seat that you already hold.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Take the first open seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `malformed_json`: The body is not JSON in UTF-8.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `no_open_seat`: The game has no seat left for you.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body must be sent as `application/json`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.

            - `unsupported_log`: A later version of the server wrote this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/moves:
    post:
      tags:
      - games
      operationId: sendMove
      summary: Answer a prompt
      description: 'The move is stored before any wait begins. Sending the move that stands again changes nothing, so it is
        always

        safe to retry. A refused move changes nothing either.'
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: wait
        description: Seconds to hold the answer, until you have a prompt or the game is over. When the time is up, the answer
          is still 200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: after
        description: Wait instead until `seq` is greater than this, or the game is over.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: Answer a prompt.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `malformed_json`: The body is not JSON in UTF-8.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You hold no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game has not started, or is over.

            - `already_answered`: Another move answered this prompt; see `standing`.

            - `too_many_replacements`: A sealed move can be replaced 10 times; see `standing`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body must be sent as `application/json`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.

            - `unknown_prompt`: Your seat has not been given this prompt.

            - `unknown_option`: The prompt has no such option.

            - `illegal_pick`: The pick has too many cards, too few, or one that is not on offer.

            - `nothing_to_replace`: `replaces` was sent for a prompt that has no answer yet.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.

            - `unsupported_log`: A later version of the server wrote this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMove'
            examples:
              an action:
                value:
                  prompt: r1-action-2
                  option: settle
              a world and its payment:
                value:
                  prompt: r3-settle-9
                  option: gem-world
                  pick:
                  - drop-ships
                  - rebel-base
              a change of mind:
                value:
                  prompt: r3-settle-9
                  option: pass
                  replaces: 41
  /v1/games/{id}/events:
    get:
      tags:
      - logs
      operationId: listEvents
      summary: List a game's log entries as you may see them
      description: Until the game is over, whatever is secret from you is null.
      security:
      - token: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: view
        description: See the game as a spectator does.
        schema:
          type: string
          enum:
          - public
        required: false
      - in: query
        name: after
        description: Give the entries whose `seq` is greater than this.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: The most entries to give.
        schema:
          type: integer
          default: 1000
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Seconds to hold the answer, until there is an entry to give or the game is over. When the time is up,
          the answer is still 200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      responses:
        '200':
          description: List a game's log entries as you may see them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.

            - `unsupported_log`: A later version of the server wrote this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/replay:
    get:
      tags:
      - logs
      operationId: getReplay
      summary: Download a game's replay
      description: A finished game shows everything, its seed included. An unfinished one shows what you may see.
      security:
      - token: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: view
        description: See the game as a spectator does.
        schema:
          type: string
          enum:
          - public
        required: false
      responses:
        '200':
          description: Download a game's replay.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.

            - `unsupported_log`: A later version of the server wrote this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/cards:
    get:
      tags:
      - cards
      operationId: listCards
      summary: List the cards
      description: One definition for each id, under the options given. A revised card has the id of the one that it replaces.
      security: []
      parameters:
      - in: query
        name: revised_cards
        description: The second edition's five cards.
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: new_worlds
        description: Six more start worlds.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: advanced
        description: Changes no card; a game's options can be sent whole.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: first_game
        description: Changes no card.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: List the cards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardList'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      tags:
      - health
      operationId: getHealth
      summary: Check that the process answers
      description: Check that the process answers.
      security: []
      parameters: []
      responses:
        '200':
          description: Check that the process answers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      tags:
      - health
      operationId: getReadiness
      summary: Check that the process can reach its store
      description: Check that the process can reach its store.
      security: []
      parameters: []
      responses:
        '200':
          description: Check that the process can reach its store.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
tags:
- name: players
  description: Accounts and their tokens.
- name: games
  description: Creating, joining and playing games.
- name: logs
  description: What happened in a game.
- name: cards
  description: What is printed on each card.
- name: health
  description: Probes for load balancers and supervisors.
openapi: 3.1.0
components:
  schemas:
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          description: 1 to 32 characters in any script. Unique whatever its letter case or Unicode form.
      required:
      - name
      additionalProperties: false
    Registration:
      type: object
      properties:
        id:
          type: string
          description: Never changes.
          examples:
          - 7gq2m4xw9c1d
        name:
          type: string
          examples:
          - ada
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. It is shown only this once.'
      required:
      - id
      - name
      - token
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: The path to the field, with dots.
          examples:
          - seats.1.level
        detail:
          type: string
          examples:
          - 'Must be one of: easy, normal, random.'
      required:
      - detail
      - field
    Move:
      type: object
      properties:
        prompt:
          type: string
          examples:
          - r3-settle-9
        option:
          type: string
          examples:
          - gem-world
        pick:
          type: array
          description: Sorted.
          examples:
          - - drop-ships
            - rebel-base
          items:
            type: string
      required:
      - option
      - pick
      - prompt
    StandingMove:
      type: object
      properties:
        seq:
          type: integer
          description: The log entry that holds it.
          examples:
          - 41
        move:
          $ref: '#/components/schemas/Move'
      required:
      - move
      - seq
    Problem:
      type: object
      properties:
        type:
          type: string
          examples:
          - about:blank
        title:
          type: string
          examples:
          - Unprocessable Entity
        status:
          type: integer
          examples:
          - 422
        code:
          type: string
          description: Stable. New codes may appear.
          examples:
          - illegal_pick
        detail:
          type: string
          description: The cause, for people.
          examples:
          - Option 'gem-world' takes a pick of 2, not 1.
        errors:
          type: array
          description: With `invalid_request`.
          items:
            $ref: '#/components/schemas/FieldError'
        standing:
          description: With `already_answered` and `too_many_replacements`.
          $ref: '#/components/schemas/StandingMove'
      required:
      - code
      - detail
      - status
      - title
      - type
    MySeat:
      type: object
      properties:
        kind:
          type: string
          enum:
          - me
      required:
      - kind
      additionalProperties: false
    BotSeat:
      type: object
      properties:
        kind:
          type: string
          enum:
          - bot
        level:
          type: string
          default: normal
          enum:
          - easy
          - normal
          - random
      required:
      - kind
      additionalProperties: false
    OpenSeat:
      type: object
      properties:
        kind:
          type: string
          enum:
          - open
      required:
      - kind
      additionalProperties: false
    NewSeat:
      oneOf:
      - $ref: '#/components/schemas/MySeat'
      - $ref: '#/components/schemas/BotSeat'
      - $ref: '#/components/schemas/OpenSeat'
      discriminator:
        propertyName: kind
        mapping:
          me: '#/components/schemas/MySeat'
          bot: '#/components/schemas/BotSeat'
          open: '#/components/schemas/OpenSeat'
    NewOptions:
      type: object
      properties:
        advanced:
          type: boolean
          default: false
          description: Two actions a round. For two seats only.
        revised_cards:
          type: boolean
          default: true
          description: The second edition's five cards.
        new_worlds:
          type: boolean
          default: false
          description: Six more start worlds, and a choice of two.
        first_game:
          type: boolean
          default: false
          description: Preset hands. Not with `new_worlds`.
      additionalProperties: false
    NewGame:
      type: object
      properties:
        seats:
          type: array
          minItems: 2
          maxItems: 4
          description: In seat order. The creator needs none.
          items:
            $ref: '#/components/schemas/NewSeat'
        options:
          $ref: '#/components/schemas/NewOptions'
        visibility:
          type: string
          default: public
          enum:
          - public
          - private
          description: A public game can be read without a token.
        seed:
          type:
          - string
          - 'null'
          default: null
          maxLength: 64
          pattern: ^[0-9a-fA-F]{64}$
          description: 'For tests and studies: the game is marked with `seed_chosen`.'
      required:
      - seats
      additionalProperties: false
    GameOptions:
      type: object
      properties:
        advanced:
          type: boolean
        revised_cards:
          type: boolean
        new_worlds:
          type: boolean
        first_game:
          type: boolean
      required:
      - advanced
      - first_game
      - new_worlds
      - revised_cards
    Seat:
      type: object
      properties:
        seat:
          type: integer
          description: Counts from 0.
          examples:
          - 0
        player:
          type:
          - string
          - 'null'
          description: The player's name.
          examples:
          - ada
        player_id:
          type:
          - string
          - 'null'
          examples:
          - 7gq2m4xw9c1d
        bot:
          type:
          - string
          - 'null'
          description: The bot's level. A seat with neither player nor bot is open.
        waiting:
          type: boolean
          description: Whether the game waits for this seat.
        actions:
          type: array
          description: This round's, once revealed.
          items:
            type: string
            enum:
            - explore-5
            - explore-1-1
            - develop
            - settle
            - trade
            - consume-x2
            - produce
        tableau:
          type: array
          description: In the order placed.
          examples:
          - - old-earth
          items:
            type: string
        goods:
          type: array
          description: The worlds that hold a good.
          examples:
          - []
          items:
            type: string
        hand_size:
          type: integer
          examples:
          - 4
        chips:
          type: integer
          description: VP in chips.
          examples:
          - 2
        military:
          type: integer
          description: Without specialized military.
          examples:
          - 0
        score:
          type: integer
          description: If the game ended now.
          examples:
          - 4
      required:
      - actions
      - bot
      - chips
      - goods
      - hand_size
      - military
      - player
      - player_id
      - score
      - seat
      - tableau
      - waiting
    Result:
      type: object
      properties:
        reason:
          type: string
          enum:
          - tableau
          - pool
          - round_limit
          description: Why the game ended.
        scores:
          type: array
          description: By seat.
          examples:
          - - 31
            - 27
          items:
            type: integer
        winners:
          type: array
          description: The seats that won; more than one if they tied.
          examples:
          - - 0
          items:
            type: integer
      required:
      - reason
      - scores
      - winners
    Pick:
      type: object
      properties:
        zone:
          type: string
          enum:
          - hand
          - explored
          - goods
          description: Where the cards are. A good is named by its world.
        purpose:
          type: string
          enum:
          - pay
          - discard
          - keep
          - consume
        min:
          type: integer
          examples:
          - 2
        max:
          type: integer
          examples:
          - 2
        from:
          type: array
          description: 'A multiset: name a card at most as often as it is here.'
          examples:
          - - drop-ships
            - rebel-base
          items:
            type: string
      required:
      - from
      - max
      - min
      - purpose
      - zone
    PlaceOption:
      type: object
      properties:
        id:
          type: string
          description: Opaque. What the option does is in the other fields.
          examples:
          - discard
        text:
          type: string
          description: For people.
          examples:
          - Discard 2 cards
        pick:
          description: The cards that the move must name, if any.
          anyOf:
          - $ref: '#/components/schemas/Pick'
          - type: 'null'
        card:
          type:
          - string
          - 'null'
          description: The card placed. Null if none is.
          examples:
          - gem-world
        use:
          type: array
          description: The tableau cards whose powers this way needs.
          examples:
          - - colony-ship
          items:
            type: string
      required:
      - card
      - id
      - pick
      - text
      - use
    SetupPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-setup-9
        kind:
          type: string
          enum:
          - setup
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PlaceOption'
      required:
      - id
      - kind
      - options
      - text
    ActionOption:
      type: object
      properties:
        id:
          type: string
          description: Opaque. What the option does is in the other fields.
          examples:
          - discard
        text:
          type: string
          description: For people.
          examples:
          - Discard 2 cards
        pick:
          description: The cards that the move must name, if any.
          anyOf:
          - $ref: '#/components/schemas/Pick'
          - type: 'null'
        actions:
          type: array
          description: One, or two in the advanced game.
          items:
            type: string
            enum:
            - explore-5
            - explore-1-1
            - develop
            - settle
            - trade
            - consume-x2
            - produce
      required:
      - actions
      - id
      - pick
      - text
    ActionPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-action-9
        kind:
          type: string
          enum:
          - action
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/ActionOption'
      required:
      - id
      - kind
      - options
      - text
    Option:
      type: object
      properties:
        id:
          type: string
          description: Opaque. What the option does is in the other fields.
          examples:
          - discard
        text:
          type: string
          description: For people.
          examples:
          - Discard 2 cards
        pick:
          description: The cards that the move must name, if any.
          anyOf:
          - $ref: '#/components/schemas/Pick'
          - type: 'null'
      required:
      - id
      - pick
      - text
    ExplorePrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-explore-9
        kind:
          type: string
          enum:
          - explore
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/Option'
      required:
      - id
      - kind
      - options
      - text
    DevelopPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-develop-9
        kind:
          type: string
          enum:
          - develop
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PlaceOption'
      required:
      - id
      - kind
      - options
      - text
    SettlePrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-settle-9
        kind:
          type: string
          enum:
          - settle
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PlaceOption'
      required:
      - id
      - kind
      - options
      - text
    Yields:
      type: object
      properties:
        vp:
          type: integer
          description: VP gained, doubled already where that applies.
        cards:
          type: integer
          description: Cards drawn.
        vp_per_pick:
          type: integer
          description: More VP for each card picked.
      required:
      - cards
      - vp
      - vp_per_pick
    StepOption:
      type: object
      properties:
        id:
          type: string
          description: Opaque. What the option does is in the other fields.
          examples:
          - discard
        text:
          type: string
          description: For people.
          examples:
          - Discard 2 cards
        pick:
          description: The cards that the move must name, if any.
          anyOf:
          - $ref: '#/components/schemas/Pick'
          - type: 'null'
        effect:
          type:
          - string
          - 'null'
          enum:
          - sell
          - goods
          - draw
          - gamble
          - hand
          - windfall
          - paid_windfall
          - null
          description: What the step does. Null for stopping.
        use:
          type: array
          description: The tableau card whose power is used. Empty for the Trade action's sale, and for free windfalls.
          items:
            type: string
        worlds:
          type: array
          description: The worlds that lose or get a good, besides any picked.
          items:
            type: string
        guess:
          type:
          - integer
          - 'null'
          description: The number named in a gamble.
        yields:
          $ref: '#/components/schemas/Yields'
      required:
      - effect
      - guess
      - id
      - pick
      - text
      - use
      - worlds
      - yields
    ConsumePrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-consume-9
        kind:
          type: string
          enum:
          - consume
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/StepOption'
      required:
      - id
      - kind
      - options
      - text
    ProducePrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-produce-9
        kind:
          type: string
          enum:
          - produce
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/StepOption'
      required:
      - id
      - kind
      - options
      - text
    HandLimitPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-hand-limit-9
        kind:
          type: string
          enum:
          - hand-limit
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/Option'
      required:
      - id
      - kind
      - options
      - text
    Prompt:
      oneOf:
      - $ref: '#/components/schemas/SetupPrompt'
      - $ref: '#/components/schemas/ActionPrompt'
      - $ref: '#/components/schemas/ExplorePrompt'
      - $ref: '#/components/schemas/DevelopPrompt'
      - $ref: '#/components/schemas/SettlePrompt'
      - $ref: '#/components/schemas/ConsumePrompt'
      - $ref: '#/components/schemas/ProducePrompt'
      - $ref: '#/components/schemas/HandLimitPrompt'
      discriminator:
        propertyName: kind
        mapping:
          setup: '#/components/schemas/SetupPrompt'
          action: '#/components/schemas/ActionPrompt'
          explore: '#/components/schemas/ExplorePrompt'
          develop: '#/components/schemas/DevelopPrompt'
          settle: '#/components/schemas/SettlePrompt'
          consume: '#/components/schemas/ConsumePrompt'
          produce: '#/components/schemas/ProducePrompt'
          hand-limit: '#/components/schemas/HandLimitPrompt'
    SealedMove:
      type: object
      properties:
        seq:
          type: integer
          description: Send it as `replaces` to change the move.
          examples:
          - 41
        prompt:
          $ref: '#/components/schemas/Prompt'
        move:
          $ref: '#/components/schemas/Move'
      required:
      - move
      - prompt
      - seq
    You:
      type: object
      properties:
        seat:
          type: integer
          examples:
          - 0
        hand:
          type: array
          description: Sorted. A sealed move takes no card from it until the phase resolves.
          examples:
          - - gem-world
            - rebel-base
          items:
            type: string
        prompt:
          description: What you must answer, if anything.
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
        sealed:
          description: Your answer, until the phase resolves.
          anyOf:
          - $ref: '#/components/schemas/SealedMove'
          - type: 'null'
      required:
      - hand
      - prompt
      - sealed
      - seat
    Game:
      type: object
      properties:
        id:
          type: string
          examples:
          - k3v8d0q5n2ra
        seq:
          type: integer
          description: Of the log's last entry.
          examples:
          - 41
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        options:
          $ref: '#/components/schemas/GameOptions'
        visibility:
          type: string
          enum:
          - public
          - private
        commitment:
          type: string
          description: The SHA-256 of the seed's 32 bytes, in hex.
        seed_chosen:
          type: boolean
          description: Whether the creator chose the seed, and so may know every card.
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        updated_at:
          type: string
          description: Of the log's last entry.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        round:
          type: integer
          description: 0 until the set-up is done.
          examples:
          - 3
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        phase:
          type:
          - string
          - 'null'
          enum:
          - setup
          - action
          - explore
          - develop
          - settle
          - consume
          - produce
          - hand-limit
          - null
          description: Null before the start and after the end.
        repeat:
          type: boolean
          description: Whether this is the round's second Develop or Settle.
        phases:
          type: array
          description: The phases of this round, once the actions are revealed.
          examples:
          - - explore
            - settle
          items:
            type: string
        pool:
          type: integer
          description: VP left. It can go below 0.
          examples:
          - 22
        deck_size:
          type: integer
          examples:
          - 71
        discard_size:
          type: integer
          examples:
          - 19
        you:
          description: Null for a spectator.
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
      required:
      - commitment
      - created_at
      - deck_size
      - discard_size
      - id
      - options
      - phase
      - phases
      - pool
      - repeat
      - result
      - round
      - seats
      - seed_chosen
      - seq
      - status
      - updated_at
      - visibility
      - you
    NewMove:
      type: object
      properties:
        prompt:
          type: string
          maxLength: 500
          description: The id of the prompt that this answers.
        option:
          type: string
          maxLength: 500
          description: The id of one of its options.
        pick:
          type:
          - array
          - 'null'
          default: null
          description: Cards from the option's `pick.from`, in any order.
          items:
            type: string
            maxLength: 500
        replaces:
          type:
          - integer
          - 'null'
          default: null
          description: 'To change a sealed move: its `you.sealed.seq`.'
      required:
      - option
      - prompt
      additionalProperties: false
    GameStartedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_started
        pool:
          type: integer
        deck_size:
          type: integer
      required:
      - deck_size
      - pool
      - type
      description: The pool and the deck are set out.
    RoundStartedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - round_started
        round:
          type: integer
      required:
      - round
      - type
      description: A round begins, and the last round's actions are cleared.
    PhaseStartedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - phase_started
        phase:
          type: string
        repeat:
          type: boolean
      required:
      - phase
      - repeat
      - type
      description: A phase begins. `repeat` marks the round's second Develop or Settle.
    PromptedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - prompted
        seats:
          type: array
          items:
            type: integer
      required:
      - seats
      - type
      description: The game waits for these seats.
    SealedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - sealed
        seat:
          type: integer
        actions:
          type:
          - array
          - 'null'
          items:
            type: string
        card:
          type:
          - string
          - 'null'
        use:
          type:
          - array
          - 'null'
          items:
            type: string
        pick:
          type:
          - array
          - 'null'
          items:
            type: string
      required:
      - actions
      - card
      - pick
      - seat
      - type
      - use
      description: 'The seat made or replaced a secret choice, which takes effect when the phase resolves. Null where it is
        secret from the reader: actions, card, pick, use.'
    AnsweredEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - answered
        seat:
          type: integer
      required:
      - seat
      - type
      description: The seat took a Consume or Produce step, or stopped. The effects follow.
    ActionsRevealedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - actions_revealed
        actions:
          type: array
          items:
            type: array
            items:
              type: string
        phases:
          type: array
          items:
            type: string
      required:
      - actions
      - phases
      - type
      description: Each seat's actions, and the phases that they bring.
    DrewEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - drew
        seat:
          type: integer
        zone:
          type: string
          enum:
          - hand
          - explored
          - start_worlds
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          items:
            type: string
      required:
      - cards
      - count
      - seat
      - type
      - zone
      description: 'Cards went from the deck to the seat''s `zone`. Null where it is secret from the reader: cards.'
    KeptEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - kept
        seat:
          type: integer
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          items:
            type: string
      required:
      - cards
      - count
      - seat
      - type
      description: 'Explored cards went to the hand. Null where it is secret from the reader: cards.'
    DiscardedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - discarded
        seat:
          type: integer
        zone:
          type: string
          enum:
          - hand
          - explored
          - start_worlds
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          items:
            type: string
      required:
      - cards
      - count
      - seat
      - type
      - zone
      description: 'Cards went from the seat''s `zone` to the discards. Null where it is secret from the reader: cards.'
    PlacedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - placed
        seat:
          type: integer
        zone:
          type: string
          enum:
          - hand
          - explored
          - start_worlds
        card:
          type: string
        use:
          type: array
          items:
            type: string
      required:
      - card
      - seat
      - type
      - use
      - zone
      description: A card went from the seat's `zone` to its tableau, with the powers of the cards in `use`.
    DiscardedFromTableauEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - discarded_from_tableau
        seat:
          type: integer
        card:
          type: string
      required:
      - card
      - seat
      - type
      description: A card went from the tableau to the discards.
    GoodPlacedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - good_placed
        seat:
          type: integer
        world:
          type: string
        card:
          type:
          - string
          - 'null'
      required:
      - card
      - seat
      - type
      - world
      description: 'The deck''s top `card` became the good on `world`. Null where it is secret from the reader: card.'
    PowerUsedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - power_used
        seat:
          type: integer
        card:
          type:
          - string
          - 'null'
        effect:
          type: string
      required:
      - card
      - effect
      - seat
      - type
      description: A power is spent for this phase. `card` is null for the Trade action's sale and for free windfalls.
    GoodsSpentEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - goods_spent
        seat:
          type: integer
        worlds:
          type: array
          items:
            type: string
      required:
      - seat
      - type
      - worlds
      description: The goods on these worlds went to the discards.
    ChipsGainedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - chips_gained
        seat:
          type: integer
        vp:
          type: integer
      required:
      - seat
      - type
      - vp
      description: VP went from the pool to the seat.
    TurnedUpEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - turned_up
        card:
          type: string
      required:
      - card
      - type
      description: The deck's top card was shown to everyone, for a gamble.
    GambledEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - gambled
        seat:
          type: integer
        guess:
          type: integer
        card:
          type: string
        kept:
          type: boolean
      required:
      - card
      - guess
      - kept
      - seat
      - type
      description: The card that was turned up went to the hand if `kept`, or else to the discards.
    ShuffledEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - shuffled
      required:
      - type
      description: The discards became the deck.
    GameEndedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_ended
        reason:
          type: string
        scores:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
      required:
      - reason
      - scores
      - type
      - winners
      description: The final scores by seat, and the seats that won.
    Event:
      oneOf:
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/PhaseStartedEvent'
      - $ref: '#/components/schemas/PromptedEvent'
      - $ref: '#/components/schemas/SealedEvent'
      - $ref: '#/components/schemas/AnsweredEvent'
      - $ref: '#/components/schemas/ActionsRevealedEvent'
      - $ref: '#/components/schemas/DrewEvent'
      - $ref: '#/components/schemas/KeptEvent'
      - $ref: '#/components/schemas/DiscardedEvent'
      - $ref: '#/components/schemas/PlacedEvent'
      - $ref: '#/components/schemas/DiscardedFromTableauEvent'
      - $ref: '#/components/schemas/GoodPlacedEvent'
      - $ref: '#/components/schemas/PowerUsedEvent'
      - $ref: '#/components/schemas/GoodsSpentEvent'
      - $ref: '#/components/schemas/ChipsGainedEvent'
      - $ref: '#/components/schemas/TurnedUpEvent'
      - $ref: '#/components/schemas/GambledEvent'
      - $ref: '#/components/schemas/ShuffledEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      discriminator:
        propertyName: type
        mapping:
          game_started: '#/components/schemas/GameStartedEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          phase_started: '#/components/schemas/PhaseStartedEvent'
          prompted: '#/components/schemas/PromptedEvent'
          sealed: '#/components/schemas/SealedEvent'
          answered: '#/components/schemas/AnsweredEvent'
          actions_revealed: '#/components/schemas/ActionsRevealedEvent'
          drew: '#/components/schemas/DrewEvent'
          kept: '#/components/schemas/KeptEvent'
          discarded: '#/components/schemas/DiscardedEvent'
          placed: '#/components/schemas/PlacedEvent'
          discarded_from_tableau: '#/components/schemas/DiscardedFromTableauEvent'
          good_placed: '#/components/schemas/GoodPlacedEvent'
          power_used: '#/components/schemas/PowerUsedEvent'
          goods_spent: '#/components/schemas/GoodsSpentEvent'
          chips_gained: '#/components/schemas/ChipsGainedEvent'
          turned_up: '#/components/schemas/TurnedUpEvent'
          gambled: '#/components/schemas/GambledEvent'
          shuffled: '#/components/schemas/ShuffledEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
    FirstOccupant:
      type: object
      properties:
        player:
          type:
          - string
          - 'null'
          description: A player's id.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
      required:
      - bot
      - player
    CreatedEntry:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
          examples:
          - 41
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        by:
          type: string
          enum:
          - player
          - bot
          - rules
          - timeout
          description: Who or what made the entry.
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        type:
          type: string
          enum:
          - created
        player:
          type: string
          description: The creator's id.
        format:
          type: integer
          description: Of the log.
          examples:
          - 1
        rules:
          type: integer
          description: The version of the rules that the game is played by.
          examples:
          - 1
        game:
          type: string
          description: The game's id.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/FirstOccupant'
        options:
          $ref: '#/components/schemas/GameOptions'
        visibility:
          type: string
          enum:
          - public
          - private
        commitment:
          type: string
        seed:
          type:
          - string
          - 'null'
          description: Null until the game is over.
        seed_chosen:
          type: boolean
      required:
      - at
      - by
      - commitment
      - events
      - format
      - game
      - options
      - player
      - rules
      - seats
      - seed
      - seed_chosen
      - seq
      - type
      - visibility
      description: Always the first entry.
    JoinedEntry:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
          examples:
          - 41
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        by:
          type: string
          enum:
          - player
          - bot
          - rules
          - timeout
          description: Who or what made the entry.
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        type:
          type: string
          enum:
          - joined
        seat:
          type: integer
        player:
          type: string
          description: The player's id.
      required:
      - at
      - by
      - events
      - player
      - seat
      - seq
      - type
      description: A player took a seat.
    StartedEntry:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
          examples:
          - 41
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        by:
          type: string
          enum:
          - player
          - bot
          - rules
          - timeout
          description: Who or what made the entry.
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        type:
          type: string
          enum:
          - started
      required:
      - at
      - by
      - events
      - seq
      - type
      description: The last seat was filled, and the cards were dealt.
    MoveEntry:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
          examples:
          - 41
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        by:
          type: string
          enum:
          - player
          - bot
          - rules
          - timeout
          description: Who or what made the entry.
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        type:
          type: string
          enum:
          - move
        seat:
          type: integer
        move:
          description: Null for other seats until the game is over. What is public of it is in the events.
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
      required:
      - at
      - by
      - events
      - move
      - seat
      - seq
      - type
      description: A seat answered a prompt. A later entry for the same prompt replaces this one.
    ResolvedEntry:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
          examples:
          - 41
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        by:
          type: string
          enum:
          - player
          - bot
          - rules
          - timeout
          description: Who or what made the entry.
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        type:
          type: string
          enum:
          - resolved
      required:
      - at
      - by
      - events
      - seq
      - type
      description: Everyone had answered, so the phase ended, and the next began or the game ended.
    Entry:
      oneOf:
      - $ref: '#/components/schemas/CreatedEntry'
      - $ref: '#/components/schemas/JoinedEntry'
      - $ref: '#/components/schemas/StartedEntry'
      - $ref: '#/components/schemas/MoveEntry'
      - $ref: '#/components/schemas/ResolvedEntry'
      discriminator:
        propertyName: type
        mapping:
          created: '#/components/schemas/CreatedEntry'
          joined: '#/components/schemas/JoinedEntry'
          started: '#/components/schemas/StartedEntry'
          move: '#/components/schemas/MoveEntry'
          resolved: '#/components/schemas/ResolvedEntry'
    EntryList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the next page. Null when the log has no more for now.
      required:
      - items
      - next
    SeatSummary:
      type: object
      properties:
        seat:
          type: integer
          description: Counts from 0.
          examples:
          - 0
        player:
          type:
          - string
          - 'null'
          description: The player's name.
          examples:
          - ada
        player_id:
          type:
          - string
          - 'null'
          examples:
          - 7gq2m4xw9c1d
        bot:
          type:
          - string
          - 'null'
          description: The bot's level. A seat with neither player nor bot is open.
      required:
      - bot
      - player
      - player_id
      - seat
    GameSummary:
      type: object
      properties:
        id:
          type: string
          examples:
          - k3v8d0q5n2ra
        seq:
          type: integer
          description: Of the log's last entry.
          examples:
          - 41
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        options:
          $ref: '#/components/schemas/GameOptions'
        visibility:
          type: string
          enum:
          - public
          - private
        commitment:
          type: string
          description: The SHA-256 of the seed's 32 bytes, in hex.
        seed_chosen:
          type: boolean
          description: Whether the creator chose the seed, and so may know every card.
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        updated_at:
          type: string
          description: Of the log's last entry.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        round:
          type: integer
          description: 0 until the set-up is done.
          examples:
          - 3
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatSummary'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - commitment
      - created_at
      - id
      - options
      - result
      - round
      - seats
      - seed_chosen
      - seq
      - status
      - updated_at
      - visibility
    Replay:
      type: object
      properties:
        format:
          type: string
          enum:
          - rftg-replay
        version:
          type: integer
          examples:
          - 1
        game:
          $ref: '#/components/schemas/GameSummary'
        commitment:
          type: string
          description: The SHA-256 of the seed's 32 bytes, in hex.
        seed:
          type:
          - string
          - 'null'
          description: 64 hex digits. Null until the game is over.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - commitment
      - entries
      - format
      - game
      - result
      - seed
      - version
    SeeMorePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - see_more
        phase:
          type: string
          enum:
          - explore
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    KeepMorePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - keep_more
        phase:
          type: string
          enum:
          - explore
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    DevelopDiscountPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - develop_discount
        phase:
          type: string
          enum:
          - develop
        text:
          type: string
        amount:
          type: integer
      required:
      - amount
      - phase
      - text
      - type
    DrawBeforeDevelopPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_before_develop
        phase:
          type: string
          enum:
          - develop
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    DrawAfterDevelopPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_after_develop
        phase:
          type: string
          enum:
          - develop
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    SettleDiscountPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - settle_discount
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        amount:
          type: integer
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
      required:
      - amount
      - kind
      - phase
      - text
      - type
    MilitaryPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - military
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        amount:
          type: integer
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
        keyword:
          type:
          - string
          - 'null'
      required:
      - amount
      - keyword
      - kind
      - phase
      - text
      - type
    DiscardForMilitaryPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - discard_for_military
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        amount:
          type: integer
      required:
      - amount
      - phase
      - text
      - type
    DiscardToSettleFreePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - discard_to_settle_free
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        except_kind:
          type: string
          enum:
          - novelty
          - rare
          - genes
          - alien
      required:
      - except_kind
      - phase
      - text
      - type
    PayForMilitaryPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - pay_for_military
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        discount:
          type: integer
        except_kind:
          type: string
          enum:
          - novelty
          - rare
          - genes
          - alien
      required:
      - discount
      - except_kind
      - phase
      - text
      - type
    DrawAfterSettlePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_after_settle
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    TradeBonusPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - trade_bonus
        phase:
          type: string
          enum:
          - trade
        text:
          type: string
        cards:
          type: integer
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
        this_world:
          type: boolean
      required:
      - cards
      - kind
      - phase
      - text
      - this_world
      - type
    ConsumeUpToPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_up_to
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        goods:
          type: integer
        vp:
          type: integer
        cards:
          type: integer
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
      required:
      - cards
      - goods
      - kind
      - phase
      - text
      - type
      - vp
    ConsumeExactlyPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_exactly
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        goods:
          type: integer
        vp:
          type: integer
        cards:
          type: integer
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
      required:
      - cards
      - goods
      - kind
      - phase
      - text
      - type
      - vp
    ConsumeDifferentPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_different
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        goods:
          type: integer
        vp:
          type: integer
      required:
      - goods
      - phase
      - text
      - type
      - vp
    ConsumeAllPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_all
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
      required:
      - phase
      - text
      - type
    SellPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - sell
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        trade_powers:
          type: boolean
      required:
      - phase
      - text
      - trade_powers
      - type
    ConsumeDrawPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_draw
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    GamblePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - gamble
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
      required:
      - phase
      - text
      - type
    ConsumeHandPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_hand
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        cards:
          type: integer
        vp:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
      - vp
    WindfallPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - windfall
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
      required:
      - kind
      - phase
      - text
      - type
    PaidWindfallPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - paid_windfall
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
      required:
      - phase
      - text
      - type
    ProduceDrawPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - produce_draw
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    DrawPerWorldPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_per_world
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        kind:
          type: string
          enum:
          - novelty
          - rare
          - genes
          - alien
      required:
      - kind
      - phase
      - text
      - type
    DrawIfProducedPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_if_produced
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        cards:
          type: integer
      required:
      - cards
      - phase
      - text
      - type
    DrawPerGoodPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_per_good
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        kind:
          type: string
          enum:
          - novelty
          - rare
          - genes
          - alien
      required:
      - kind
      - phase
      - text
      - type
    DrawPerKindPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_per_kind
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
      required:
      - phase
      - text
      - type
    DrawIfMostPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_if_most
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        cards:
          type: integer
        kind:
          type: string
          enum:
          - novelty
          - rare
          - genes
          - alien
      required:
      - cards
      - kind
      - phase
      - text
      - type
    Power:
      oneOf:
      - $ref: '#/components/schemas/SeeMorePower'
      - $ref: '#/components/schemas/KeepMorePower'
      - $ref: '#/components/schemas/DevelopDiscountPower'
      - $ref: '#/components/schemas/DrawBeforeDevelopPower'
      - $ref: '#/components/schemas/DrawAfterDevelopPower'
      - $ref: '#/components/schemas/SettleDiscountPower'
      - $ref: '#/components/schemas/MilitaryPower'
      - $ref: '#/components/schemas/DiscardForMilitaryPower'
      - $ref: '#/components/schemas/DiscardToSettleFreePower'
      - $ref: '#/components/schemas/PayForMilitaryPower'
      - $ref: '#/components/schemas/DrawAfterSettlePower'
      - $ref: '#/components/schemas/TradeBonusPower'
      - $ref: '#/components/schemas/ConsumeUpToPower'
      - $ref: '#/components/schemas/ConsumeExactlyPower'
      - $ref: '#/components/schemas/ConsumeDifferentPower'
      - $ref: '#/components/schemas/ConsumeAllPower'
      - $ref: '#/components/schemas/SellPower'
      - $ref: '#/components/schemas/ConsumeDrawPower'
      - $ref: '#/components/schemas/GamblePower'
      - $ref: '#/components/schemas/ConsumeHandPower'
      - $ref: '#/components/schemas/WindfallPower'
      - $ref: '#/components/schemas/PaidWindfallPower'
      - $ref: '#/components/schemas/ProduceDrawPower'
      - $ref: '#/components/schemas/DrawPerWorldPower'
      - $ref: '#/components/schemas/DrawIfProducedPower'
      - $ref: '#/components/schemas/DrawPerGoodPower'
      - $ref: '#/components/schemas/DrawPerKindPower'
      - $ref: '#/components/schemas/DrawIfMostPower'
      discriminator:
        propertyName: type
        mapping:
          see_more: '#/components/schemas/SeeMorePower'
          keep_more: '#/components/schemas/KeepMorePower'
          develop_discount: '#/components/schemas/DevelopDiscountPower'
          draw_before_develop: '#/components/schemas/DrawBeforeDevelopPower'
          draw_after_develop: '#/components/schemas/DrawAfterDevelopPower'
          settle_discount: '#/components/schemas/SettleDiscountPower'
          military: '#/components/schemas/MilitaryPower'
          discard_for_military: '#/components/schemas/DiscardForMilitaryPower'
          discard_to_settle_free: '#/components/schemas/DiscardToSettleFreePower'
          pay_for_military: '#/components/schemas/PayForMilitaryPower'
          draw_after_settle: '#/components/schemas/DrawAfterSettlePower'
          trade_bonus: '#/components/schemas/TradeBonusPower'
          consume_up_to: '#/components/schemas/ConsumeUpToPower'
          consume_exactly: '#/components/schemas/ConsumeExactlyPower'
          consume_different: '#/components/schemas/ConsumeDifferentPower'
          consume_all: '#/components/schemas/ConsumeAllPower'
          sell: '#/components/schemas/SellPower'
          consume_draw: '#/components/schemas/ConsumeDrawPower'
          gamble: '#/components/schemas/GamblePower'
          consume_hand: '#/components/schemas/ConsumeHandPower'
          windfall: '#/components/schemas/WindfallPower'
          paid_windfall: '#/components/schemas/PaidWindfallPower'
          produce_draw: '#/components/schemas/ProduceDrawPower'
          draw_per_world: '#/components/schemas/DrawPerWorldPower'
          draw_if_produced: '#/components/schemas/DrawIfProducedPower'
          draw_per_good: '#/components/schemas/DrawPerGoodPower'
          draw_per_kind: '#/components/schemas/DrawPerKindPower'
          draw_if_most: '#/components/schemas/DrawIfMostPower'
    PerCardBonus:
      type: object
      properties:
        type:
          type: string
          enum:
          - per_card
        text:
          type: string
        vp:
          type: integer
        card_type:
          type:
          - string
          - 'null'
          enum:
          - world
          - development
          - null
        military:
          type:
          - boolean
          - 'null'
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
        goods:
          type:
          - string
          - 'null'
          enum:
          - production
          - windfall
          - null
        keyword:
          type:
          - string
          - 'null'
        cost:
          type:
          - integer
          - 'null'
        power_phase:
          type:
          - string
          - 'null'
        card:
          type:
          - string
          - 'null'
      required:
      - card
      - card_type
      - cost
      - goods
      - keyword
      - kind
      - military
      - power_phase
      - text
      - type
      - vp
    PerChipsBonus:
      type: object
      properties:
        type:
          type: string
          enum:
          - per_chips
        text:
          type: string
        vp:
          type: integer
        chips:
          type: integer
      required:
      - chips
      - text
      - type
      - vp
    PerMilitaryBonus:
      type: object
      properties:
        type:
          type: string
          enum:
          - per_military
        text:
          type: string
        vp:
          type: integer
      required:
      - text
      - type
      - vp
    PerGoodBonus:
      type: object
      properties:
        type:
          type: string
          enum:
          - per_good
        text:
          type: string
        vp:
          type: integer
      required:
      - text
      - type
      - vp
    EndBonus:
      oneOf:
      - $ref: '#/components/schemas/PerCardBonus'
      - $ref: '#/components/schemas/PerChipsBonus'
      - $ref: '#/components/schemas/PerMilitaryBonus'
      - $ref: '#/components/schemas/PerGoodBonus'
      discriminator:
        propertyName: type
        mapping:
          per_card: '#/components/schemas/PerCardBonus'
          per_chips: '#/components/schemas/PerChipsBonus'
          per_military: '#/components/schemas/PerMilitaryBonus'
          per_good: '#/components/schemas/PerGoodBonus'
    Card:
      type: object
      properties:
        id:
          type: string
          examples:
          - gem-world
        name:
          type: string
          examples:
          - Gem World
        type:
          type: string
          enum:
          - world
          - development
        military:
          type: boolean
          description: Whether it is a military world.
        cost:
          type: integer
          description: For a military world, its defense.
          examples:
          - 2
        vp:
          type: integer
          description: As printed, without any end bonus.
          examples:
          - 1
        copies:
          type: integer
          examples:
          - 1
        kind:
          type:
          - string
          - 'null'
          enum:
          - novelty
          - rare
          - genes
          - alien
          - null
          description: Of the good that the world can hold.
        goods:
          type:
          - string
          - 'null'
          enum:
          - production
          - windfall
          - null
          description: How the world gets its good.
        start_world:
          type:
          - string
          - 'null'
          enum:
          - red
          - blue
          - null
        keywords:
          type: array
          items:
            type: string
        powers:
          type: array
          items:
            $ref: '#/components/schemas/Power'
        end_bonus:
          type: array
          description: A tableau card counts once, for the first `per_card` line that it fits.
          items:
            $ref: '#/components/schemas/EndBonus'
      required:
      - copies
      - cost
      - end_bonus
      - goods
      - id
      - keywords
      - kind
      - military
      - name
      - powers
      - start_world
      - type
      - vp
    CardList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds every card.'
      required:
      - items
      - next
    Health:
      type: object
      properties:
        status:
          type: string
          enum:
          - ok
      required:
      - status
  securitySchemes:
    token:
      type: http
      scheme: bearer
