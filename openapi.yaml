info:
  description: 'Play Race for the Galaxy by turn. Register with `POST /v1/players`, create a game, and answer `you.prompt`
    until the

    game is over: choose an option, and if it has a `pick`, name `min` to `max` of the cards in `from`.


    Within v1, answers may gain fields, entry and event types, prompt kinds, error codes and values of any enumeration but
    a

    game''s `status` and `visibility`. Ignore what you do not know. `Accept-Language` chooses English or Japanese for

    every `text`. Errors are RFC 9457 problem documents with a stable `code`. Times are RFC 3339 in UTC.


    An operator can make a server readable by its members alone. There, only registration, the catalogue and the health

    probes work without a token. Any other request without one gets `unauthenticated` with the reason `members_only`.

    '
  title: rftg
  version: '1'
servers:
- url: /
webhooks:
  notice:
    post:
      operationId: receiveNotice
      summary: A notice to a hook whose format is `json`
      description: Signed in the headers `webhook-id`, `webhook-timestamp` and `webhook-signature`.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
      responses:
        2XX:
          description: Delivered. After any other answer it is tried again, for a day.
  tournamentNotice:
    post:
      operationId: receiveTournamentNotice
      summary: A notice to a tournament's hook whose format is `json`
      description: Signed in the headers `webhook-id`, `webhook-timestamp` and `webhook-signature`.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentNotice'
      responses:
        2XX:
          description: Delivered. After any other answer it is tried again, for a day.
paths:
  /v1/players:
    post:
      tags:
      - players
      operationId: createPlayer
      summary: Register a player
      description: 'Keep the token: the server stores only its hash. With a `retry_secret`, the request is safe to send again.'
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
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `registration_closed`: The server takes new players only with its `registration_key`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `name_taken`: Another player has this name, or one that looks like it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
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
              a bot account:
                value:
                  name: deep-space
                  bot: true
  /v1/players/{name}:
    get:
      tags:
      - players
      operationId: getPlayer
      summary: Read a player's profile, by name or by id
      description: Read a player's profile, by name or by id.
      security:
      - token: []
      - {}
      parameters:
      - in: path
        name: name
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Read a player's profile, by name or by id.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `player_not_found`: There is no such player.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/leaderboard:
    get:
      tags:
      - players
      operationId: listLeaders
      summary: List the people who have finished a rated game, best first
      description: Players with a provisional rating come after all the others. A banned player is not listed.
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: List the people who have finished a rated game, best first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/leaderboard/bots:
    get:
      tags:
      - players
      operationId: listBotLeaders
      summary: List the built-in levels, and the bot accounts that have finished a rated game, best first
      description: Accounts with a provisional rating come after all the others. A banned account is not listed.
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: List the built-in levels, and the bot accounts that have finished a rated game, best first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotLeaderboard'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/online-bots:
    get:
      tags:
      - players
      operationId: listOnlineBots
      summary: List up to 100 bot accounts that are online, best first. Invite one to play it
      description: 'A bot is online for 90 seconds after it asks for its inbox, unless it has left a turn or an invitation
        unanswered

        for 2 minutes. The list leaves out those that you have blocked.'
      security:
      - token: []
      - {}
      parameters: []
      responses:
        '200':
          description: List up to 100 bot accounts that are online, best first. Invite one to play it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnlineBotList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/blocks:
    get:
      tags:
      - players
      operationId: listBlocks
      summary: List the players whom you have blocked, the latest first
      description: List the players whom you have blocked, the latest first.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: List the players whom you have blocked, the latest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/blocks/{name}:
    put:
      tags:
      - players
      operationId: blockPlayer
      summary: Block a player, by name or by id
      description: 'Neither of you can then invite the other or sit down at a table with them, and you are not shown their
        chat. You

        are parted at every table that has not started. Games that have started go on.'
      security:
      - token: []
      parameters:
      - in: path
        name: name
        required: true
        schema:
          type: string
      responses:
        '204':
          description: Block a player, by name or by id.
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `player_not_found`: There is no such player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `too_many_blocks`: You have blocked as many players as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    delete:
      tags:
      - players
      operationId: unblockPlayer
      summary: Lift your block on a player, by name or by id
      description: Lift your block on a player, by name or by id.
      security:
      - token: []
      parameters:
      - in: path
        name: name
        required: true
        schema:
          type: string
      responses:
        '204':
          description: Lift your block on a player, by name or by id.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `player_not_found`: There is no such player.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me:
    get:
      tags:
      - me
      operationId: getMe
      summary: Read your account
      description: Read your account.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: Read your account.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    patch:
      tags:
      - me
      operationId: updateMe
      summary: Change your name or your preferences
      description: 'A new name shows at once, in past games too, and the old one becomes free. The server limits how often
        a day you

        can change it. Preferences apply from the next phase of each game.'
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: Change your name or your preferences.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
        '409':
          description: '- `name_taken`: Another player has this name, or one that looks like it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Preferences'
            examples:
              auto_pass:
                value:
                  auto_pass: true
    delete:
      tags:
      - me
      operationId: deleteMe
      summary: Delete your account
      description: 'You resign from your running games and withdraw from those that wait. Your games stay, without your name,
        which

        becomes free.'
      security:
      - token: []
      parameters: []
      responses:
        '204':
          description: Delete your account.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/turns:
    get:
      tags:
      - me
      operationId: listTurns
      summary: List the games and invitations that wait for you
      description: 'The nearest deadline comes first. Turns with no clock come last, the oldest first.

        Asking keeps a bot account online.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to hold the answer, until something waits for you. When the time is up, the answer is still 200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: after
        description: Wait instead until `version` is no longer this.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: List the games and invitations that wait for you.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.

            - `too_many_waits`: You have as many waiting connections as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/tokens:
    get:
      tags:
      - me
      operationId: listTokens
      summary: List your tokens
      description: List your tokens.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: List your tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      tags:
      - me
      operationId: createToken
      summary: Make another token, for another device or program
      description: Make another token, for another device or program.
      security:
      - token: []
      parameters: []
      responses:
        '201':
          description: Make another token, for another device or program.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `too_many_tokens`: You have as many tokens as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            examples:
              for a phone:
                value:
                  label: phone
  /v1/me/tokens/{id}:
    delete:
      tags:
      - me
      operationId: revokeToken
      summary: Revoke a token, with its tickets and its event streams
      description: Revoke a token, with its tickets and its event streams.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '204':
          description: Revoke a token, with its tickets and its event streams.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `token_not_found`: You have no such token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `last_token`: An account''s only token cannot be revoked.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/games:
    get:
      tags:
      - history
      operationId: listMyGames
      summary: List your games, however old
      description: 'They are those in which you have a seat or an invitation, and those that you created without a seat. Unfinished

        games come first, newest first. Finished games follow, the last to end first. For a game that has not finished,

        `since` and `until` look at its last change.'
      security:
      - token: []
      parameters:
      - in: query
        name: player
        description: The name or id of another player of the game.
        schema:
          type: string
        required: false
      - in: query
        name: tournament
        description: A tournament's id.
        schema:
          type: string
        required: false
      - in: query
        name: bot
        description: A level that played from the start.
        schema:
          type: string
          enum:
          - easy
          - casual
          - normal
          - hard
          - random
        required: false
      - in: query
        name: origin
        description: '`here` is a game played from its deal.'
        schema:
          type: string
          enum:
          - here
          - fork
        required: false
      - in: query
        name: seats
        description: How many.
        schema:
          type: integer
          minimum: 2
          maximum: 6
        required: false
      - in: query
        name: advanced
        schema:
          type: boolean
        required: false
      - in: query
        name: revised_cards
        schema:
          type: boolean
        required: false
      - in: query
        name: new_worlds
        schema:
          type: boolean
        required: false
      - in: query
        name: first_game
        schema:
          type: boolean
        required: false
      - in: query
        name: expansion
        description: The one that the game was created with. `none` is the base game.
        schema:
          type: string
          enum:
          - none
          - gathering-storm
          - rebel-vs-imperium
          - brink-of-war
          - alien-artifacts
          - xeno-invasion
        required: false
      - in: query
        name: goals
        schema:
          type: boolean
        required: false
      - in: query
        name: takeovers
        schema:
          type: boolean
        required: false
      - in: query
        name: start_world
        description: Of any seat, even if it later left the tableau.
        schema:
          type: string
          enum:
          - abandoned-mine-squatters
          - alien-artifact-hunters
          - alien-first-contact-team
          - alien-research-team
          - alpha-centauri
          - ancient-race
          - anti-xeno-defense-post
          - damaged-alien-factory
          - doomed-world
          - earths-lost-colony
          - epsilon-eridani
          - frontier-capital
          - galactic-developers
          - galactic-scavengers
          - galactic-trade-emissaries
          - gateway-station
          - imperium-warlord
          - industrial-robots
          - new-sparta
          - old-earth
          - rebel-cadre
          - rebel-cantina
          - rebel-freedom-fighters
          - rebel-mutineers
          - sentient-robots
          - separatist-colony
          - star-nomad-raiders
          - starry-rift-pioneers
          - terraforming-colonists
          - terraforming-surveyors
          - uplift-mercenary-force
          - uplift-researchers
        required: false
      - in: query
        name: since
        description: Finished or imported at or after this date or time; in UTC unless it says.
        schema:
          type: string
        required: false
      - in: query
        name: until
        description: Finished or imported before this date or time.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      - in: query
        name: status
        description: 'If left out: any but `cancelled`.'
        schema:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        required: false
      - in: query
        name: waiting_for
        description: Only unfinished games that you have not left.
        schema:
          type: string
          enum:
          - me
          - others
        required: false
      responses:
        '200':
          description: List your games, however old.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnGameList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `tournament_not_found`: There is no such tournament, or it is private.

            - `player_not_found`: There is no such player.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/imports:
    get:
      tags:
      - history
      operationId: listImports
      summary: List the replays that you have imported, the latest first
      description: List the replays that you have imported, the latest first.
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: List the replays that you have imported, the latest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/imports/{id}:
    delete:
      tags:
      - history
      operationId: deleteImport
      summary: Delete one of your imports, with its analysis
      description: If another player has imported the same public file, it only leaves your list. Forks that have started
        stay whole.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '204':
          description: Delete one of your imports, with its analysis.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `import_not_found`: You have no such import.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/careers/{name}:
    get:
      tags:
      - history
      operationId: getCareer
      summary: Read a player's rating over time, results and record against you, by name or by id
      description: 'Results count the finished games that were played here from their deal, without help. They count private
        games

        only in your own career.'
      security:
      - token: []
      - {}
      parameters:
      - in: path
        name: name
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Read a player's rating over time, results and record against you, by name or by id.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Career'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `player_not_found`: There is no such player.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games:
    get:
      tags:
      - lobby
      operationId: listGames
      summary: List games, newest first
      description: They are the public ones and your own private ones.
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        required: false
      - in: query
        name: player
        description: The name or id of a player who holds a seat or is invited.
        schema:
          type: string
        required: false
      - in: query
        name: open_seats
        description: Whether the game waits for anybody to take a seat.
        schema:
          type: boolean
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: List games, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `player_not_found`: There is no such player.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      tags:
      - lobby
      operationId: createGame
      summary: Create a game
      description: 'It starts as soon as every seat is filled, and is cancelled if that has not happened by `expires_at`.

        A game of bots plays itself.'
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Every request of yours with it gives the same game.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Create a game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `blocked`: One player of this game has blocked another, or a block parts you from the organiser.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_setup`: These seats and options make no game, or these terms no tournament.

            - `unknown_player`: A player of the new game does not exist, or no longer does.

            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.

            - `too_many_games`: You have as many open games as the server allows.

            - `too_many_invitations`: That player has as many of your invitations pending as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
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
              an expansion, with takeovers:
                value:
                  seats:
                  - kind: me
                  - kind: bot
                  - kind: bot
                    level: easy
                  options:
                    expansion: brink-of-war
                    takeovers: true
              for strong players, with a title:
                value:
                  seats:
                  - kind: me
                  - kind: open
                  title: Friday night
                  rating_range:
                    min: 15
              private, a day a move:
                value:
                  seats:
                  - kind: me
                  - kind: invite
                    player: grace
                  visibility: private
                  clock:
                    seconds_per_move: 86400
  /v1/games/{id}/join:
    post:
      tags:
      - lobby
      operationId: joinGame
      summary: Accept an invitation, or take the first open seat
      description: Joining again gives the seat that you already hold. A bot account needs an invitation to a public table
        of people.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: key
        description: From one of a private game's `links`, or the key of its tournament.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Accept an invitation, or take the first open seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_invited`: You have no invitation to this game, or your link is only for watching.

            - `blocked`: One player of this game has blocked another, or a block parts you from the organiser.

            - `rating_out_of_range`: Your rating is outside the table''s `rating_range`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `no_open_seat`: The game has no seat left for you.

            - `parent_deleted`: The game is a fork of an import that has been deleted, so it cannot start.

            - `too_many_seat_changes`: You have left this table 10 times, or all players together 1,000 times.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `unknown_player`: A player of the new game does not exist, or no longer does.

            - `too_many_games`: You have as many open games as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/decline:
    post:
      tags:
      - lobby
      operationId: declineGame
      summary: Refuse an invitation, which cancels the game
      description: Refuse an invitation, which cancels the game.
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
          description: Refuse an invitation, which cancels the game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_invited`: You have no invitation to this game, or your link is only for watching.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `already_started`: The game or tournament has started.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/leave:
    post:
      tags:
      - lobby
      operationId: leaveGame
      summary: Give your seat back before the start
      description: It opens again. Leaving a seat that you were invited to is declining it, which cancels the game for everybody.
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
          description: Give your seat back before the start.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `already_started`: The game or tournament has started.

            - `too_many_seat_changes`: You have left this table 10 times, or all players together 1,000 times.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/cancel:
    post:
      tags:
      - lobby
      operationId: cancelGame
      summary: Cancel a game that you created, before it starts
      description: Cancel a game that you created, before it starts.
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
          description: Cancel a game that you created, before it starts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_creator`: Only the game''s creator may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `already_started`: The game or tournament has started.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/rematch:
    post:
      tags:
      - lobby
      operationId: rematchGame
      summary: Play again, on the same terms and with a fresh seed
      description: 'The other players are invited. A game has one rematch, unless that is cancelled: asking again gives it,
        and if

        another player asked first, you join theirs.'
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '201':
          description: Play again, on the same terms and with a fresh seed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_seated`: You hold no seat in this game.

            - `blocked`: One player of this game has blocked another, or a block parts you from the organiser.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `no_open_seat`: The game has no seat left for you.

            - `not_over`: The game is not over yet or, for a fork or an analysis, did not finish.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_setup`: These seats and options make no game, or these terms no tournament.

            - `unknown_player`: A player of the new game does not exist, or no longer does.

            - `too_many_games`: You have as many open games as the server allows.

            - `too_many_invitations`: That player has as many of your invitations pending as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}:
    get:
      tags:
      - games
      operationId: getGame
      summary: Read a game as you may see it, now or at an earlier position
      description: A game that is over shows every hand, unless you ask for one `seat`.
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
        name: key
        description: From one of a private game's `links`, or the key of its tournament.
        schema:
          type: string
        required: false
      - in: query
        name: view
        description: See the game as a spectator does.
        schema:
          type: string
          enum:
          - public
        required: false
      - in: query
        name: seat
        description: See a game that is over as this seat saw it.
        schema:
          type: integer
          minimum: 0
          maximum: 5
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
      - in: query
        name: at
        description: See the game as it stood after this entry, with no wait.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: Read a game as you may see it, now or at an earlier position.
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_over`: The game is not over yet or, for a fork or an analysis, did not finish.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.

            - `invalid_position`: The game has no such `at` or `seat`, or by then was over or too long to fork.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.

            - `too_many_waits`: You have as many waiting connections as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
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
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `seat_given_up`: You have resigned or forfeited this game.

            - `already_answered`: Another move answered this prompt; see `standing`.

            - `too_many_replacements`: A seat can replace a move 10 times, and 100 in a game; see `standing`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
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
  /v1/games/{id}/resign:
    post:
      tags:
      - games
      operationId: resignGame
      summary: Resign, and rank last
      description: A two-player game ends. In a larger one the `normal` bot plays your seat, for as long as any person is
        left.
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
          description: Resign, and rank last.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/claim:
    post:
      tags:
      - games
      operationId: claimWin
      summary: End the game as its winner, once all your opponents have resigned or forfeited
      description: End the game as its winner, once all your opponents have resigned or forfeited.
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
          description: End the game as its winner, once all your opponents have resigned or forfeited.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `seat_given_up`: You have resigned or forfeited this game.

            - `nothing_to_claim`: An opponent is still playing, so you cannot claim the win.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/plans:
    get:
      tags:
      - games
      operationId: getPlans
      summary: Read your plans for this round, the options that a plan could take now, and why any plan was skipped
      description: Read your plans for this round, the options that a plan could take now, and why any plan was skipped.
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
          description: Read your plans for this round, the options that a plan could take now, and why any plan was skipped.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plans'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    put:
      tags:
      - games
      operationId: setPlans
      summary: Answer this round's Develop and Settle beforehand
      description: 'A plan is played when its phase comes, if it is legal then and no new card has come to your hand. Otherwise
        you

        are asked as usual. Nobody else can tell that you have one, though its instant answer may betray it.

        A plan whose phase can no longer come is dropped, so look for yours in the answer.'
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
          description: Answer this round's Develop and Settle beforehand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plans'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `seat_given_up`: You have resigned or forfeited this game.

            - `wrong_round`: Plans are for the current round alone.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_plan`: The plan could never be played.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlans'
            examples:
              pass Develop, and settle:
                value:
                  round: 3
                  plans:
                  - phase: develop
                    card: null
                    regardless: true
                  - phase: settle
                    card: gem-world
                    pay:
                    - drop-ships
                    - rebel-base
              no plans:
                value:
                  round: 3
                  plans: []
  /v1/games/{id}/pause:
    put:
      tags:
      - clocks
      operationId: askForPause
      summary: Ask for a pause, or agree to one
      description: The clocks stand still while every person who is still playing asks. Moves can still be made.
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
          description: Ask for a pause, or agree to one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `seat_given_up`: You have resigned or forfeited this game.

            - `no_clock`: The game has no clock, or that seat''s clock is not running.

            - `too_many_clock_changes`: You have paused this game or given time in it as often as a seat can.

            - `tournament_game`: A tournament''s game does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    delete:
      tags:
      - clocks
      operationId: endPause
      summary: End the pause, or withdraw your request for one
      description: 'Each clock goes on with the time that it had left. With a clock of under a day, the pause ends only when
        every

        person has sent this, within 10 minutes of the first. After that, anyone who sends it ends the pause, and the game

        goes on with a day for each move.'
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
          description: End the pause, or withdraw your request for one.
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
        '403':
          description: '- `not_seated`: You hold no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `seat_given_up`: You have resigned or forfeited this game.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/extensions:
    post:
      tags:
      - clocks
      operationId: giveTime
      summary: Give another player more time for the move that they owe
      description: Give another player more time for the move that they owe.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Your requests with it give time only once in this game.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: Give another player more time for the move that they owe.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `seat_given_up`: You have resigned or forfeited this game.

            - `no_clock`: The game has no clock, or that seat''s clock is not running.

            - `too_many_clock_changes`: You have paused this game or given time in it as often as a seat can.

            - `tournament_game`: A tournament''s game does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.

            - `invalid_position`: The game has no such `at` or `seat`, or by then was over or too long to fork.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewExtension'
            examples:
              an hour:
                value:
                  seat: 1
                  seconds: 3600
  /v1/me/holiday:
    get:
      tags:
      - clocks
      operationId: getHoliday
      summary: Read until when you are away, and how many days of holiday you have left this year
      description: Read until when you are away, and how many days of holiday you have left this year.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: Read until when you are away, and how many days of holiday you have left this year.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Holiday'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    put:
      tags:
      - clocks
      operationId: setHoliday
      summary: Go on holiday now, or change the length of the holiday that you are on
      description: Your clocks of a day or more stand still until it ends. Shorter clocks keep running.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: Go on holiday now, or change the length of the holiday that you are on.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Holiday'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
        '409':
          description: '- `too_many_clock_changes`: You have paused this game or given time in it as often as a seat can.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `too_few_holiday_days`: You have fewer days of holiday left this year than you asked for.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHoliday'
            examples:
              nine days:
                value:
                  days: 9
    delete:
      tags:
      - clocks
      operationId: endHoliday
      summary: Come back early. You get back the days that have not begun
      description: Come back early. You get back the days that have not begun.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: Come back early. You get back the days that have not begun.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Holiday'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/hints:
    post:
      tags:
      - practice
      operationId: askForHint
      summary: Ask what the `hard` bot would play in your place
      description: The bot sees only what you see. The hint goes into the game's log, and asking again gives the same one.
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
        description: Seconds to hold the answer, until the hint is ready. When the time is up, the answer is still 200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      responses:
        '200':
          description: Ask what the `hard` bot would play in your place.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '202':
          description: It is not ready yet. Ask again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `not_practice`: Hints and take-backs are for an unrated game whose other seats are all bots.

            - `tournament_game`: A tournament''s game does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `unknown_prompt`: Your seat has not been given this prompt.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHint'
            examples:
              a Settle:
                value:
                  prompt: r3-settle-9
  /v1/games/{id}/take-back:
    post:
      tags:
      - practice
      operationId: takeBack
      summary: Take back your last decision
      description: 'The answer is a fork in which you face it again, with the unseen cards reshuffled. This game is cancelled,
        and

        names the fork in `continued_in`. Asking again gives the same fork. To go further back, take back in the fork.'
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '201':
          description: Take back your last decision.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `not_practice`: Hints and take-backs are for an unrated game whose other seats are all bots.

            - `nothing_to_take_back`: You have made no decision in this game yet.

            - `too_many_take_backs`: The game has had 50 take-backs, or is 50 forks deep.

            - `tournament_game`: A tournament''s game does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `unknown_player`: A player of the new game does not exist, or no longer does.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/events:
    get:
      tags:
      - logs
      operationId: listEvents
      summary: List or follow a game's log entries as you may see them
      description: 'Until the game is over, whatever is secret from you is null. After it everything shows, unless you ask
        for one

        `seat`. With `Accept: text/event-stream`, each entry is one message whose id is its `seq`, and the stream closes

        after the game''s last.'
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
        name: key
        description: From one of a private game's `links`, or the key of its tournament.
        schema:
          type: string
        required: false
      - in: query
        name: view
        description: See the game as a spectator does.
        schema:
          type: string
          enum:
          - public
        required: false
      - in: query
        name: seat
        description: See a game that is over as this seat saw it.
        schema:
          type: integer
          minimum: 0
          maximum: 5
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
        description: The most items to give.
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
      - in: query
        name: ticket
        description: In place of a token, for a browser's `EventSource`.
        schema:
          type: string
        required: false
      - in: header
        name: Last-Event-ID
        description: 'For a stream: in place of `after`.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: List or follow a game's log entries as you may see them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryList'
            text/event-stream:
              schema:
                $ref: '#/components/schemas/EntryMessage'
        '204':
          description: 'For a stream: the game is over, and you have every entry.'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_over`: The game is not over yet or, for a fork or an analysis, did not finish.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.

            - `invalid_position`: The game has no such `at` or `seat`, or by then was over or too long to fork.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.

            - `too_many_waits`: You have as many waiting connections as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/tickets:
    post:
      tags:
      - logs
      operationId: createTicket
      summary: Get a URL for this game's event stream that holds no token
      description: 'A browser''s `EventSource` cannot send headers. For a day, the ticket reads this game''s log as you see
        it, and does

        nothing else.'
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '201':
          description: Get a URL for this game's event stream that holds no token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/replay:
    get:
      tags:
      - replays
      operationId: getReplay
      summary: Download a game's replay
      description: 'A game that is over shows everything, its seed included, unless you ask for one `seat`. Any other shows
        what you

        may see. /replay.schema.json is its JSON Schema.'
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
        name: include
        description: Give each move the prompt that it answered, with every option.
        schema:
          type: string
          enum:
          - prompts
        required: false
      - in: query
        name: key
        description: From one of a private game's `links`, or the key of its tournament.
        schema:
          type: string
        required: false
      - in: query
        name: view
        description: See the game as a spectator does.
        schema:
          type: string
          enum:
          - public
        required: false
      - in: query
        name: seat
        description: See a game that is over as this seat saw it.
        schema:
          type: integer
          minimum: 0
          maximum: 5
        required: false
      - in: query
        name: format
        description: '`text` is a transcript for people.'
        schema:
          type: string
          default: json
          enum:
          - json
          - text
        required: false
      responses:
        '200':
          description: Download a game's replay.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
            text/plain:
              schema:
                type: string
        '304':
          description: It is the one that `If-None-Match` names.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_over`: The game is not over yet or, for a fork or an analysis, did not finish.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.

            - `invalid_position`: The game has no such `at` or `seat`, or by then was over or too long to fork.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/replays:
    get:
      tags:
      - replays
      operationId: listReplays
      summary: Search the finished games, or export them in bulk
      description: 'They are the public ones and your own private ones. A page lists them newest first. With

        `Accept: application/x-ndjson`, each line is a whole `Replay`, in the order in which the games were finished or

        imported, and any line''s `cursor` resumes after it.'
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: include
        description: Give each move the prompt that it answered, with every option.
        schema:
          type: string
          enum:
          - prompts
        required: false
      - in: query
        name: player
        description: The name or id of a player of this server.
        schema:
          type: string
        required: false
      - in: query
        name: tournament
        description: A tournament's id. It gives all the games of a private one too.
        schema:
          type: string
        required: false
      - in: query
        name: key
        description: 'With `tournament`: the key of a private one.'
        schema:
          type: string
        required: false
      - in: query
        name: bot
        description: A level that played from the start.
        schema:
          type: string
          enum:
          - easy
          - casual
          - normal
          - hard
          - random
        required: false
      - in: query
        name: origin
        description: '`here` is a game played on this server from its deal.'
        schema:
          type: string
          enum:
          - here
          - fork
          - import
        required: false
      - in: query
        name: seats
        description: How many.
        schema:
          type: integer
          minimum: 2
          maximum: 6
        required: false
      - in: query
        name: advanced
        schema:
          type: boolean
        required: false
      - in: query
        name: revised_cards
        schema:
          type: boolean
        required: false
      - in: query
        name: new_worlds
        schema:
          type: boolean
        required: false
      - in: query
        name: first_game
        schema:
          type: boolean
        required: false
      - in: query
        name: expansion
        description: The one that the game was created with. `none` is the base game.
        schema:
          type: string
          enum:
          - none
          - gathering-storm
          - rebel-vs-imperium
          - brink-of-war
          - alien-artifacts
          - xeno-invasion
        required: false
      - in: query
        name: goals
        schema:
          type: boolean
        required: false
      - in: query
        name: takeovers
        schema:
          type: boolean
        required: false
      - in: query
        name: start_world
        description: Of any seat, even if it later left the tableau.
        schema:
          type: string
          enum:
          - abandoned-mine-squatters
          - alien-artifact-hunters
          - alien-first-contact-team
          - alien-research-team
          - alpha-centauri
          - ancient-race
          - anti-xeno-defense-post
          - damaged-alien-factory
          - doomed-world
          - earths-lost-colony
          - epsilon-eridani
          - frontier-capital
          - galactic-developers
          - galactic-scavengers
          - galactic-trade-emissaries
          - gateway-station
          - imperium-warlord
          - industrial-robots
          - new-sparta
          - old-earth
          - rebel-cadre
          - rebel-cantina
          - rebel-freedom-fighters
          - rebel-mutineers
          - sentient-robots
          - separatist-colony
          - star-nomad-raiders
          - starry-rift-pioneers
          - terraforming-colonists
          - terraforming-surveyors
          - uplift-mercenary-force
          - uplift-researchers
        required: false
      - in: query
        name: since
        description: Finished or imported at or after this date or time; in UTC unless it says.
        schema:
          type: string
        required: false
      - in: query
        name: until
        description: Finished or imported before this date or time.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most to give. A page has 20 unless told, and at most 100; an export has all.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: cursor
        description: The last page's `next`, or the last line's `cursor`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Search the finished games, or export them in bulk.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayList'
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/Replay'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `tournament_not_found`: There is no such tournament, or it is private.

            - `player_not_found`: There is no such player.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      tags:
      - replays
      operationId: importReplay
      summary: Verify and store a finished game from another server
      description: It is marked as imported, is unrated and outside the statistics, and is credited to no player here.
      security:
      - token: []
      parameters: []
      responses:
        '201':
          description: Verify and store a finished game from another server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '200':
          description: The server has this game already, and keeps one copy.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `unknown_player`: A player of the new game does not exist, or no longer does.

            - `invalid_replay`: The replay is cut short, edited or unfinished; see `seq`.

            - `unsupported_replay`: The replay is of a later format, or of other rules.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Replay'
  /v1/games/{id}/forks:
    post:
      tags:
      - replays
      operationId: forkGame
      summary: Start an unrated game from a position of a finished one
      description: It has the parent's options and visibility. Moves that were sealed at that position stand, and can be replaced.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: key
        description: From one of a private game's `links`, or the key of its tournament.
        schema:
          type: string
        required: false
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Every request of yours with it gives the same game.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Start an unrated game from a position of a finished one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `blocked`: One player of this game has blocked another, or a block parts you from the organiser.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_over`: The game is not over yet or, for a fork or an analysis, did not finish.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_setup`: These seats and options make no game, or these terms no tournament.

            - `unknown_player`: A player of the new game does not exist, or no longer does.

            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.

            - `invalid_position`: The game has no such `at` or `seat`, or by then was over or too long to fork.

            - `too_many_games`: You have as many open games as the server allows.

            - `too_many_invitations`: That player has as many of your invitations pending as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFork'
            examples:
              another try:
                value:
                  at: 41
                  seats:
                  - kind: me
                  - kind: bot
                  reshuffle: true
  /v1/stats/cards:
    get:
      tags:
      - replays
      operationId: getCardStatistics
      summary: Read each card's play rate and win rate
      description: 'They count the public games that finished here, bots'' too, but not forks or games with help. Each expansion

        is counted apart.'
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: expansion
        description: 'Whose games to count. If left out: the base game''s. `none` is the base game.'
        schema:
          type: string
          enum:
          - none
          - gathering-storm
          - rebel-vs-imperium
          - brink-of-war
          - alien-artifacts
          - xeno-invasion
        required: false
      - in: query
        name: played_by
        description: Count only the seats that such a player began in. `bot` takes in the built-in levels and bot accounts.
        schema:
          type: string
          enum:
          - person
          - built_in
          - bot_account
          - bot
        required: false
      responses:
        '200':
          description: Read each card's play rate and win rate.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardStatistics'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/analysis:
    post:
      tags:
      - analysis
      operationId: requestAnalysis
      summary: Queue a finished game for analysis
      description: Asking again costs nothing of your daily quota, unless it has failed.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: key
        description: From one of a private game's `links`, or the key of its tournament.
        schema:
          type: string
        required: false
      responses:
        '202':
          description: Queue a finished game for analysis.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '200':
          description: It is done already.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_over`: The game is not over yet or, for a fork or an analysis, did not finish.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    get:
      tags:
      - analysis
      operationId: getAnalysis
      summary: Read each seat's chance of winning through the game, and what each decision cost
      description: Read each seat's chance of winning through the game, and what each decision cost.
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
        name: key
        description: From one of a private game's `links`, or the key of its tournament.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to hold the answer, until it is no longer queued. When the time is up, the answer is still 200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: optional
        description: 'If there is none, answer 204: a browser logs a 404 as an error.'
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Read each seat's chance of winning through the game, and what each decision cost.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '204':
          description: 'With `optional`: nobody has asked for one.'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.

            - `analysis_not_found`: Nobody has asked for an analysis of this game.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.

            - `too_many_waits`: You have as many waiting connections as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/games/{id}/chat:
    get:
      tags:
      - chat
      operationId: listMessages
      summary: List a game's messages, oldest first
      description: The list leaves out the messages of players whom you have blocked, and those that the operator has removed.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: after
        description: Give the messages whose `number` is greater than this.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Seconds to hold the answer, until there is a message to give. When the time is up, the answer is still
          200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      responses:
        '200':
          description: List a game's messages, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MessageList'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.

            - `too_many_waits`: You have as many waiting connections as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      tags:
      - chat
      operationId: sendMessage
      summary: Say something to the other players
      description: Say something to the other players.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any text of your own. A retry with it posts nothing, while the message is among the last 100.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Say something to the other players.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Message'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.

            - `invalid_message`: The message is empty, too long, or holds a control character.

            - `chat_full`: The game''s chat holds as many messages as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
            examples:
              a greeting:
                value:
                  text: Good luck!
  /v1/tournaments:
    get:
      tags:
      - tournaments
      operationId: listTournaments
      summary: List tournaments, newest first
      description: They are the public ones, and the private ones that you organise or have entered.
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        required: false
      - in: query
        name: player
        description: The name or id of an entrant.
        schema:
          type: string
        required: false
      - in: query
        name: organiser
        description: The name or id of the organiser.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: List tournaments, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `player_not_found`: There is no such player.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      tags:
      - tournaments
      operationId: createTournament
      summary: Create a tournament
      description: You are its organiser. To play in it, join it too. It is cancelled if you have not started it by `expires_at`.
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Every request of yours with it gives the same tournament.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Create a tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_setup`: These seats and options make no game, or these terms no tournament.

            - `unknown_player`: A player of the new game does not exist, or no longer does.

            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.

            - `too_many_tournaments`: You have as many unfinished tournaments as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            examples:
              a league:
                value:
                  name: Autumn league
                  format: round_robin
              an evening at tables of four:
                value:
                  name: Friday Swiss
                  format: swiss
                  table_size: 4
                  rounds: 3
                  clock:
                    seconds_per_move: 120
              a private cup, with bots:
                value:
                  name: Cup
                  format: knockout
                  visibility: private
                  allow_bots: true
  /v1/tournaments/{id}:
    get:
      tags:
      - tournaments
      operationId: getTournament
      summary: Read a tournament, with its standings and its rounds
      description: Read a tournament, with its standings and its rounds.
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
        name: key
        description: A private tournament's `key`.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to hold the answer, until the tournament is over. When the time is up, the answer is still 200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: after
        description: Wait only until `seq` is greater than this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: Read a tournament, with its standings and its rounds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.

            - `too_many_waits`: You have as many waiting connections as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/tournaments/{id}/join:
    post:
      tags:
      - tournaments
      operationId: joinTournament
      summary: Enter a tournament, before it starts
      description: Joining again changes nothing. With `level`, the organiser enters a built-in level instead.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: query
        name: key
        description: A private tournament's `key`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Enter a tournament, before it starts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_organiser`: Only the tournament''s organiser may do this.

            - `bots_not_allowed`: The tournament takes no bot account and no built-in level.

            - `removed_from_tournament`: The organiser has removed you from this tournament.

            - `blocked`: One player of this game has blocked another, or a block parts you from the organiser.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `already_started`: The game or tournament has started.

            - `too_many_seat_changes`: You have left this table 10 times, or all players together 1,000 times.

            - `tournament_full`: The tournament has 256 entrants.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `unknown_player`: A player of the new game does not exist, or no longer does.

            - `too_many_tournaments`: You have as many unfinished tournaments as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrant'
            examples:
              yourself:
                value: {}
              a built-in level:
                value:
                  level: normal
  /v1/tournaments/{id}/leave:
    post:
      tags:
      - tournaments
      operationId: leaveTournament
      summary: Leave a tournament
      description: After the start, this is a withdrawal, and cannot be undone. You resign your running game and are not paired
        again.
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
          description: Leave a tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/tournaments/{id}/start:
    post:
      tags:
      - tournaments
      operationId: startTournament
      summary: Start a tournament that you organise
      description: The first round is paired a moment later, and each further round when the one before it is decided.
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
        description: Seconds to hold the answer, until the first round is paired. When the time is up, the answer is still
          200.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      responses:
        '200':
          description: Start a tournament that you organise.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_organiser`: Only the tournament''s organiser may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `too_few_entrants`: A tournament starts with at least 3 entrants.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `store_full`: The store is nearly full, and takes nothing new. Running games go on.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/tournaments/{id}/history:
    get:
      tags:
      - tournaments
      operationId: getTournamentHistory
      summary: Read what has happened in a tournament, oldest first
      description: Read what has happened in a tournament, oldest first.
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
        name: key
        description: A private tournament's `key`.
        schema:
          type: string
        required: false
      - in: query
        name: rulings
        description: Give only the organiser's rulings.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The last page's `next`, which is the `seq` of its last entry.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Read what has happened in a tournament, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/tournaments/{id}/standings.csv:
    get:
      tags:
      - tournaments
      operationId: getStandingsCsv
      summary: Download a tournament's standings for a spreadsheet
      description: A name that a spreadsheet would take for a formula or a number has an apostrophe in front.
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
        name: key
        description: A private tournament's `key`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Download a tournament's standings for a spreadsheet.
          content:
            text/csv:
              schema:
                type: string
        '304':
          description: The standings still have the `ETag` that `If-None-Match` gave.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/tournaments/{id}/removals:
    post:
      tags:
      - rulings
      operationId: removeEntrant
      summary: Remove an entrant, who cannot join again
      description: After the start, the entrant stays in the standings, scores nothing at their table and is not paired again.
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
          description: Remove an entrant, who cannot join again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_organiser`: Only the tournament''s organiser may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.

            - `entrant_not_found`: The tournament has no such entrant.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `too_many_rulings`: The organiser has made as many rulings as a tournament can hold.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_ruling`: The ruling does not fit the tournament, or its reason is not one line.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRemoval'
            examples:
              by name:
                value:
                  entrant: ada
                  reason: Did not turn up
              a level:
                value:
                  entrant: bot:easy
  /v1/tournaments/{id}/awards:
    post:
      tags:
      - rulings
      operationId: awardGame
      summary: Name the winners of a table, whatever its game's result
      description: 'Ratings do not change. A running game is cancelled, unless it is rated and all its players have moved
        or left.

        In a knockout, only the latest round can be awarded.'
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
          description: Name the winners of a table, whatever its game's result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_organiser`: Only the tournament''s organiser may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `round_closed`: A knockout has paired a later round, so this game''s result stands.

            - `too_many_rulings`: The organiser has made as many rulings as a tournament can hold.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_ruling`: The ruling does not fit the tournament, or its reason is not one line.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAward'
            examples:
              a walkover:
                value:
                  game: k3v8d0q5n2ra
                  winners:
                  - ada
                  walkover: true
              an agreed draw:
                value:
                  game: k3v8d0q5n2ra
                  winners:
                  - ada
                  - grace
                  reason: Agreed by both
  /v1/tournaments/{id}/extensions:
    post:
      tags:
      - rulings
      operationId: extendClock
      summary: Give an entrant more time for the move that they owe
      description: Give an entrant more time for the move that they owe.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Your requests with it give time only once in this tournament.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: Give an entrant more time for the move that they owe.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_organiser`: Only the tournament''s organiser may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `game_not_found`: There is no such game, or it is private.

            - `tournament_not_found`: There is no such tournament, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.

            - `no_clock`: The game has no clock, or that seat''s clock is not running.

            - `too_many_clock_changes`: You have paused this game or given time in it as often as a seat can.

            - `too_many_rulings`: The organiser has made as many rulings as a tournament can hold.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.

            - `invalid_ruling`: The ruling does not fit the tournament, or its reason is not one line.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentExtension'
            examples:
              a day:
                value:
                  game: k3v8d0q5n2ra
                  entrant: ada
                  seconds: 86400
  /v1/tournaments/{id}/cancel:
    post:
      tags:
      - rulings
      operationId: cancelTournament
      summary: Cancel a tournament, before or after its start
      description: Each running game is cancelled too, unless it is rated and all its players have moved or left.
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
          description: Cancel a tournament, before or after its start.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_organiser`: Only the tournament''s organiser may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `tournament_not_found`: There is no such tournament, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game or tournament has not started, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_ruling`: The ruling does not fit the tournament, or its reason is not one line.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRuling'
            examples:
              with a reason:
                value:
                  reason: Too few of us can make it
  /v1/hooks:
    get:
      tags:
      - hooks
      operationId: listHooks
      summary: List your hooks
      description: List your hooks.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: List your hooks.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HookList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      tags:
      - hooks
      operationId: createHook
      summary: Add a hook, for yourself in all your games, for a game that you created, or for a tournament that you organise
      description: 'It is told at once of whatever is waiting already. Hooks that would send the same message to the same
        URL send it

        once.'
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text of your own. The same request with it gives the same hook, and its secret.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Add a hook, for yourself in all your games, for a game that you created, or for a tournament that you
            organise.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedHook'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_creator`: Only the game''s creator may do this.

            - `not_organiser`: Only the tournament''s organiser may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `game_not_found`: There is no such game, or it is private.

            - `tournament_not_found`: There is no such tournament, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_hook`: The hook has an unreadable or private URL, an event of another kind of hook, or both a game
            and a tournament.

            - `too_many_hooks`: You have as many hooks as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.

            - `unsupported_log`: A later version of the server wrote this game or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHook'
            examples:
              my turns:
                value:
                  url: https://hook.invalid/rftg
                  events:
                  - turn
                  - invited
              a group's channel:
                value:
                  url: https://hook.invalid/channel
                  format: discord
                  game: k3v8d0q5n2ra
              a league's channel:
                value:
                  url: https://hook.invalid/league
                  format: slack
                  tournament: t7c2m9x4w1qe
  /v1/hooks/{id}:
    patch:
      tags:
      - hooks
      operationId: updateHook
      summary: Turn a hook on or off
      description: A hook that comes on again is told at once of whatever is waiting.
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
          description: Turn a hook on or off.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hook'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `not_found`: There is no such route.

            - `hook_not_found`: You have no such hook.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HookChange'
            examples:
              turn it on again:
                value:
                  enabled: true
    delete:
      tags:
      - hooks
      operationId: deleteHook
      summary: Delete a hook, and drop what it has yet to be sent
      description: Delete a hook, and drop what it has yet to be sent.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '204':
          description: Delete a hook, and drop what it has yet to be sent.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `hook_not_found`: You have no such hook.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/hooks/{id}/deliveries:
    get:
      tags:
      - hooks
      operationId: listDeliveries
      summary: List a hook's last 50 attempts at delivery, newest first
      description: List a hook's last 50 attempts at delivery, newest first.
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
          description: List a hook's last 50 attempts at delivery, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `hook_not_found`: You have no such hook.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/push:
    get:
      tags:
      - hooks
      operationId: getPushKey
      summary: Read the key with which a browser subscribes to this server's push messages
      description: Read the key with which a browser subscribes to this server's push messages.
      security:
      - token: []
      - {}
      parameters: []
      responses:
        '200':
          description: Read the key with which a browser subscribes to this server's push messages.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/me/push:
    get:
      tags:
      - hooks
      operationId: listSubscriptions
      summary: List the browsers that get your notices by Web Push
      description: List the browsers that get your notices by Web Push.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: List the browsers that get your notices by Web Push.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubscriptionList'
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      tags:
      - hooks
      operationId: createSubscription
      summary: Have your notices pushed to a browser, for as long as this request's token lasts
      description: 'An endpoint has one subscription. Subscribing it again updates the keys, the language and the token. If
        another

        account had subscribed it, that account''s subscription ends. A new one is told at once of whatever is waiting.'
      security:
      - token: []
      parameters: []
      responses:
        '201':
          description: Have your notices pushed to a browser, for as long as this request's token lasts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Subscription'
        '400':
          description: '- `bad_request`: The request is not well-formed HTTP.

            - `malformed_json`: The body is not JSON in UTF-8.'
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
          description: '- `body_too_large`: The body is over 64 KB, or a replay is over 16 MB.'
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

            - `invalid_hook`: The hook has an unreadable or private URL, an event of another kind of hook, or both a game
            and a tournament.

            - `too_many_hooks`: You have as many hooks as the server allows.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSubscription'
            examples:
              a browser:
                value:
                  endpoint: https://push.invalid/send/c2VjcmV0
                  expirationTime: null
                  keys:
                    p256dh: BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4
                    auth: BTBZMqHH6r4Tts7J_aSIgg
  /v1/me/push/{id}:
    delete:
      tags:
      - hooks
      operationId: deleteSubscription
      summary: Stop pushing your notices to a browser
      description: Stop pushing your notices to a browser.
      security:
      - token: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '204':
          description: Stop pushing your notices to a browser.
        '401':
          description: '- `unauthenticated`: The token is missing or unknown.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route.

            - `hook_not_found`: You have no such hook.'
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
        '429':
          description: '- `rate_limited`: You are over one of the server''s rates. Retry after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/cards:
    get:
      tags:
      - catalogue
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
      - in: query
        name: expansion
        description: Whose cards to add, with those of the expansions that it builds on. `none` is the base game.
        schema:
          type: string
          enum:
          - none
          - gathering-storm
          - rebel-vs-imperium
          - brink-of-war
          - alien-artifacts
          - xeno-invasion
        required: false
      - in: query
        name: goals
        description: Changes no card. It can be true only where there are goals.
        schema:
          type: boolean
        required: false
      - in: query
        name: takeovers
        description: Changes no card. It can be true only where there are takeovers.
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
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.

            - `invalid_setup`: These seats and options make no game, or these terms no tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/start-worlds:
    get:
      tags:
      - catalogue
      operationId: listStartWorlds
      summary: List the start worlds of every set, by name
      description: List the start worlds of every set, by name.
      security: []
      parameters: []
      responses:
        '200':
          description: List the start worlds of every set, by name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartWorldList'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/goals:
    get:
      tags:
      - catalogue
      operationId: listGoals
      summary: List the goals
      description: A game that has goals deals four `first` goals and two `most` goals.
      security: []
      parameters:
      - in: query
        name: expansion
        description: Only the goals that a game of this expansion can deal. `none` is the base game.
        schema:
          type: string
          enum:
          - none
          - gathering-storm
          - rebel-vs-imperium
          - brink-of-war
          - alien-artifacts
          - xeno-invasion
        required: false
      responses:
        '200':
          description: List the goals.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoalList'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /v1/bots:
    get:
      tags:
      - catalogue
      operationId: listBots
      summary: List the levels of bot
      description: List the levels of bot.
      security: []
      parameters: []
      responses:
        '200':
          description: List the levels of bot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotList'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or of the wrong form; see `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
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
        default:
          $ref: '#/components/responses/OtherProblem'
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
          description: '- `unavailable`: The store cannot be used just now, or the server is overloaded. Retry after `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
tags:
- name: players
  description: Registering, profiles, ratings and blocks.
- name: me
  description: Your account, its tokens, and what waits for you.
- name: history
  description: Your games and imports, and each player's career.
- name: lobby
  description: Finding, creating and joining games.
- name: games
  description: Reading and playing a game.
- name: clocks
  description: Pauses, more time and holidays.
- name: practice
  description: Hints and take-backs, in an unrated game whose other seats are all bots.
- name: logs
  description: What happened in a game.
- name: replays
  description: 'Finished games: downloading, searching, importing and forking them.'
- name: analysis
  description: What the `hard` bot makes of a finished game.
- name: chat
  description: Messages among a game's players. Spectators and replays never get them.
- name: tournaments
  description: Creating, entering and following tournaments.
- name: rulings
  description: What a tournament's organiser can decide. Each ruling shows in its history.
- name: hooks
  description: Webhooks, signed to the Standard Webhooks specification, and Web Push.
- name: catalogue
  description: What is printed on each card and goal, and which bots there are.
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
          description: 1 to 32 characters in any script. It must not equal or look like a taken one.
        bot:
          type: boolean
          default: false
          description: True for an account that a program plays. It can never be changed.
        registration_key:
          type:
          - string
          - 'null'
          default: null
          description: If the operator has closed registration.
        retry_secret:
          type:
          - string
          - 'null'
          default: null
          minLength: 32
          maxLength: 255
          description: Random text of your own. Sending it again gives the same token until that is revoked, so guard it like
            one.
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
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. Only a retry shows it again.'
      required:
      - bot_account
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
          - 'Must be one of: easy, casual, normal, hard, random.'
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
        reason:
          type: string
          description: Which of the code's causes it is. New reasons may appear.
          examples:
          - private_address
        limit:
          type: integer
          description: The limit that was reached.
          examples:
          - 20
        name:
          type: string
          description: 'With `unknown_player` and `too_many_invitations`: the name of the guest.'
        character:
          type: string
          description: 'With `invalid_name`: the character that is not allowed.'
          examples:
          - U+200B
        errors:
          type: array
          description: With `invalid_request`.
          items:
            $ref: '#/components/schemas/FieldError'
        seq:
          type:
          - integer
          - 'null'
          description: 'With `invalid_replay`: the first entry that fails, if it is an entry.'
        standing:
          description: With `already_answered` and `too_many_replacements`.
          $ref: '#/components/schemas/StandingMove'
      required:
      - code
      - detail
      - status
      - title
      - type
    Rating:
      type: object
      properties:
        rating:
          type: number
          description: '`mu` less three times `sigma`. It starts at 0.'
          examples:
          - 11.2
        mu:
          type: number
          description: The estimate of skill.
          examples:
          - 29.5
        sigma:
          type: number
          description: Its uncertainty.
          examples:
          - 6.1
        games:
          type: integer
          description: Rated games played.
          examples:
          - 12
        wins:
          type: integer
          description: Of those, shared wins included.
          examples:
          - 8
        opponents:
          type: integer
          description: The different players who have made a move in those games.
          examples:
          - 7
        provisional:
          type: boolean
          description: True until there are 5 `opponents`.
      required:
      - games
      - mu
      - opponents
      - provisional
      - rating
      - sigma
      - wins
    Profile:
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
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        rating:
          $ref: '#/components/schemas/Rating'
        away_until:
          type:
          - string
          - 'null'
          description: When the player's holiday ends. Null if they are not on one.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - away_until
      - bot_account
      - created_at
      - id
      - name
      - rating
    Leader:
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
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
        rank:
          type: integer
          description: From 1.
          examples:
          - 1
        rating:
          $ref: '#/components/schemas/Rating'
      required:
      - bot_account
      - id
      - name
      - rank
      - rating
    Leaderboard:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    BotLeader:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
          description: Null for a level.
          examples:
          - 7gq2m4xw9c1d
        name:
          type: string
          examples:
          - ada
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
        rank:
          type: integer
          description: From 1.
          examples:
          - 1
        rating:
          $ref: '#/components/schemas/Rating'
        level:
          type:
          - string
          - 'null'
          description: Null for a bot account.
          examples:
          - normal
      required:
      - bot_account
      - id
      - level
      - name
      - rank
      - rating
      description: 'This is a bot account, or a built-in level. A level''s rating is fixed: compare an account''s `mu` with
        it.'
    BotLeaderboard:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/BotLeader'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    OnlineBot:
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
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
        rating:
          $ref: '#/components/schemas/Rating'
      required:
      - bot_account
      - id
      - name
      - rating
    OnlineBotList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OnlineBot'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    Named:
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
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
      required:
      - bot_account
      - id
      - name
    BlockList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    Me:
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
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        rating:
          $ref: '#/components/schemas/Rating'
        away_until:
          type:
          - string
          - 'null'
          description: When the player's holiday ends. Null if they are not on one.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        auto_pass:
          type: boolean
          description: Whether Develop and Settle are passed for you when you can place nothing.
      required:
      - auto_pass
      - away_until
      - bot_account
      - created_at
      - id
      - name
      - rating
    Preferences:
      type: object
      properties:
        name:
          type: string
          description: A new name, by the rules of registering. Your old name becomes free.
        auto_pass:
          type: boolean
          description: Others can tell from the instant answer that you had nothing to place.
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
        expansion:
          description: Null for the base game.
          anyOf:
          - $ref: '#/components/schemas/Expansion'
          - type: string
          - type: 'null'
        goals:
          type: boolean
        takeovers:
          type: boolean
      required:
      - advanced
      - first_game
      - new_worlds
      - revised_cards
      description: These are a game's options. A game shows all seven. A base game's `created` entry has the first four.
    RatingRange:
      type: object
      properties:
        min:
          type:
          - number
          - 'null'
          examples:
          - 15
        max:
          type:
          - number
          - 'null'
      required:
      - max
      - min
      description: These are the ratings that may take an open seat. Both ends are included.
    Clock:
      type: object
      properties:
        seconds_per_move:
          type: integer
          examples:
          - 259200
      required:
      - seconds_per_move
    Fork:
      type: object
      properties:
        game:
          type: string
          description: The parent's id.
        seq:
          type: integer
          description: The position in the parent's log.
          examples:
          - 41
        reshuffled:
          type: boolean
          description: Whether the cards that nobody had seen were shuffled anew, by a new seed.
      required:
      - game
      - reshuffled
      - seq
    Help:
      type: object
      properties:
        hints:
          type: integer
          examples:
          - 2
        take_backs:
          type: integer
          examples:
          - 1
      required:
      - hints
      - take_backs
    UsedPower:
      type: object
      properties:
        card:
          type:
          - string
          - 'null'
          description: Null for an action's own effect.
          examples:
          - old-earth
        effect:
          type: string
          examples:
          - goods
      required:
      - card
      - effect
    PendingTask:
      type: object
      properties:
        kind:
          type: string
          description: The kind of prompt that it brings, if it needs an answer.
          examples:
          - discard
        cards:
          type: array
          description: The public cards that it concerns.
          examples:
          - []
          items:
            type: string
        count:
          type: integer
          description: How many cards it takes. In an `attack`, the seat that is attacked.
          examples:
          - 1
      required:
      - cards
      - count
      - kind
      description: A seat has yet to do this before it goes on with the step.
    ThisPhase:
      type: object
      properties:
        used:
          type: array
          description: The powers that it has used.
          items:
            $ref: '#/components/schemas/UsedPower'
        produced:
          type: array
          description: The worlds that it has put a good on.
          examples:
          - []
          items:
            type: string
        won:
          type: array
          description: The cards that it has placed, taken over or destroyed.
          examples:
          - []
          items:
            type: string
        helpers:
          type: array
          description: The tableau cards that it has used to place, attack or defend.
          examples:
          - []
          items:
            type: string
        first:
          type:
          - string
          - 'null'
          description: The card that it placed at the reveal.
        first_use:
          type: array
          description: The tableau cards that it used for that.
          examples:
          - []
          items:
            type: string
        mustered:
          type: integer
          description: How many hand cards it has discarded for military.
          examples:
          - 0
        named_kind:
          description: The kind that it named for a world of the kind `any`.
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        category:
          description: What it searches for.
          anyOf:
          - $ref: '#/components/schemas/SearchCategory'
          - type: string
          - type: 'null'
        tasks:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/PendingTask'
        started_with:
          type:
          - array
          - 'null'
          description: Its tableau as the phase began, if that has changed since.
          items:
            type: string
      required:
      - category
      - first
      - first_use
      - helpers
      - mustered
      - named_kind
      - produced
      - started_with
      - tasks
      - used
      - won
      description: A seat has done this in the current phase. All of it is public.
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
          description: The player's name; null too if the account was deleted.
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
          description: The level of the bot that plays the seat.
        bot_account:
          type: boolean
          description: Whether its player, or the one invited, is a bot account.
        invited:
          type:
          - string
          - 'null'
          description: The name of the player that the seat was kept for.
        invited_id:
          type:
          - string
          - 'null'
          description: A seat with no `player_id`, `bot` or `invited_id` is open.
        left:
          description: How the player gave the seat up to a bot.
          anyOf:
          - $ref: '#/components/schemas/WayToLeave'
          - type: string
          - type: 'null'
        left_order:
          type:
          - integer
          - 'null'
          description: 1 if it left first. Seats that forfeit together share a number.
        left_round:
          type:
          - integer
          - 'null'
          description: The round in which it left.
        moved:
          type: boolean
          description: Whether its player has made a move of their own. Timeouts and shortcuts are none.
        waiting:
          type: boolean
          description: Whether the game waits for this seat.
        deadline:
          type:
          - string
          - 'null'
          description: When the `normal` bot will move for the seat. Null while the game is paused.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        away_until:
          type:
          - string
          - 'null'
          description: If its player is on holiday. A clock of a day or more stands still until then.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        wants_pause:
          type: boolean
          description: Whether its player asks for a pause.
        actions:
          type: array
          description: This round's, once revealed.
          items:
            anyOf:
            - $ref: '#/components/schemas/Action'
            - type: string
        tableau:
          type: array
          description: In the order placed.
          examples:
          - - old-earth
          items:
            type: string
        goods:
          type: array
          description: The world of each good. A world that holds several is named as often.
          examples:
          - []
          items:
            type: string
        hand:
          type:
          - array
          - 'null'
          description: Only once the game is over.
          items:
            type: string
        explored:
          type:
          - array
          - 'null'
          description: Drawn in Explore, and not yet kept or discarded. As secret as `hand`.
          items:
            type: string
        start_worlds:
          type:
          - array
          - 'null'
          description: On offer in the set-up. As secret as `hand`.
          items:
            type: string
        paid:
          type:
          - array
          - 'null'
          description: A payment from which a card may yet be saved. As secret as `hand`.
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
        goals:
          type: array
          description: The ids of the goals that it holds.
          examples:
          - []
          items:
            type: string
        goal_vp:
          type: integer
          description: For those, and for sharing the lead in a `most` goal that it does not hold.
          examples:
          - 0
        prestige:
          type: integer
          examples:
          - 0
        fresh_prestige:
          type: boolean
          description: Whether its prestige is fresh, for which a sole leader draws a card as a round begins.
        special_used:
          type: boolean
          description: Whether it has had its one search or strengthened action.
        saved:
          type:
          - array
          - 'null'
          description: The cards saved under a world. Only once the game is over.
          items:
            type: string
        saved_size:
          type: integer
          examples:
          - 0
        shown:
          type: array
          description: Turned up from the deck for all to see, in a search or an ante.
          examples:
          - []
          items:
            type: string
        has_sealed:
          type: boolean
          description: Whether it has a sealed move.
        explored_size:
          type: integer
          examples:
          - 0
        paid_size:
          type: integer
          examples:
          - 0
        known_hand:
          type: array
          description: The cards that everyone has seen in its hand, until a card leaves the hand face down.
          examples:
          - []
          items:
            type: string
        this_phase:
          $ref: '#/components/schemas/ThisPhase'
      required:
      - actions
      - away_until
      - bot
      - chips
      - deadline
      - explored
      - explored_size
      - fresh_prestige
      - goal_vp
      - goals
      - goods
      - hand
      - hand_size
      - has_sealed
      - invited
      - invited_id
      - known_hand
      - left
      - military
      - paid
      - paid_size
      - player
      - player_id
      - prestige
      - saved
      - saved_size
      - score
      - seat
      - shown
      - special_used
      - start_worlds
      - tableau
      - this_phase
      - waiting
      - wants_pause
    Result:
      type: object
      properties:
        reason:
          description: Why the game ended.
          anyOf:
          - $ref: '#/components/schemas/EndReason'
          - type: string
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
        ranks:
          type: array
          description: By seat, from 1, and equal for a tie. Those who left share the last, which is 1 if all did.
          examples:
          - - 1
            - 2
          items:
            type: integer
      required:
      - ranks
      - reason
      - scores
      - winners
    Tied:
      type: object
      properties:
        seat:
          type: integer
        hand_size:
          type: integer
          examples:
          - 4
        goods:
          type: integer
          examples:
          - 1
      required:
      - goods
      - hand_size
      - seat
      description: Among seats with the same score, the one with more hand cards plus goods ranks higher.
    Progress:
      type: object
      properties:
        count:
          type: integer
          description: How far the seat has come.
          examples:
          - 4
        needed:
          type: integer
          description: What meets a `first` goal, or is the least that can hold a `most` goal.
          examples:
          - 6
      required:
      - count
      - needed
    GameGoal:
      type: object
      properties:
        id:
          type: string
          description: GET /v1/goals has its name and text.
          examples:
          - greatest-military
        holders:
          type: array
          description: The seats that hold it.
          examples:
          - []
          items:
            type: integer
        progress:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/Progress'
      required:
      - holders
      - id
      - progress
    Takeover:
      type: object
      properties:
        seat:
          type: integer
          description: The attacker.
        owner:
          type: integer
        world:
          type: string
          examples:
          - rebel-base
        power:
          type: string
          description: The card whose power allows it.
          examples:
          - imperium-seat
        use:
          type: array
          description: The other tableau cards that the attack uses.
          examples:
          - []
          items:
            type: string
        prevented:
          type: boolean
        defended:
          type: boolean
          description: Whether the owner has answered it.
        outcome:
          description: Null until it resolves.
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: string
          - type: 'null'
        attack:
          type: integer
          description: As it stands, or as it was when it resolved.
          examples:
          - 7
        defense:
          type: integer
          description: The attack succeeds if it is at least this.
          examples:
          - 6
      required:
      - attack
      - defended
      - defense
      - outcome
      - owner
      - power
      - prevented
      - seat
      - use
      - world
    Pick:
      type: object
      properties:
        zone:
          description: Where the cards are. A good is named by its world. `mixed` is the hand and the explored cards.
          anyOf:
          - $ref: '#/components/schemas/PickZone'
          - type: string
        purpose:
          anyOf:
          - $ref: '#/components/schemas/PickPurpose'
          - type: string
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
            anyOf:
            - $ref: '#/components/schemas/Action'
            - type: string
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
        cards_per_pick:
          type: integer
          description: More cards drawn for each card picked.
        prestige:
          type: integer
          description: Prestige gained or, below 0, spent.
      required:
      - cards
      - cards_per_pick
      - prestige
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
          description: What the step does. Null for stopping.
          anyOf:
          - $ref: '#/components/schemas/Effect'
          - type: string
          - type: 'null'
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
        kind:
          description: The kind named for a world of the kind `any`.
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        yields:
          $ref: '#/components/schemas/Yields'
      required:
      - effect
      - guess
      - id
      - kind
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
    LateActionPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-late-action-9
        kind:
          type: string
          enum:
          - late-action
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
    MixPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-mix-9
        kind:
          type: string
          enum:
          - mix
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
    Target:
      type: object
      properties:
        seat:
          type: integer
          description: The attacker.
        owner:
          type: integer
        world:
          type: string
          examples:
          - rebel-base
        attack:
          type: integer
          description: 'Where the option only chooses the world: the most that the seat could reach.'
          examples:
          - 7
        defense:
          type: integer
          description: The attack succeeds if it is at least this.
          examples:
          - 6
      required:
      - attack
      - defense
      - owner
      - seat
      - world
      description: A takeover as the option would leave it. Each card picked adds 1 to the side that picks.
    PowerOption:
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
          description: What it does. Null for passing, and where the prompt's kind says it all.
          anyOf:
          - $ref: '#/components/schemas/Effect'
          - type: string
          - type: 'null'
        source:
          type:
          - string
          - 'null'
          description: The card whose power offers it.
        card:
          type:
          - string
          - 'null'
          description: The card placed, or the card kept from a search.
        use:
          type: array
          description: The tableau cards whose powers this way needs.
          items:
            type: string
        worlds:
          type: array
          description: The worlds that lose or get a good, besides any picked.
          items:
            type: string
        kind:
          description: The kind named for a world of the kind `any`.
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        category:
          description: Of a search.
          anyOf:
          - $ref: '#/components/schemas/SearchCategory'
          - type: string
          - type: 'null'
        target:
          anyOf:
          - $ref: '#/components/schemas/Target'
          - type: 'null'
        yields:
          $ref: '#/components/schemas/Yields'
      required:
      - card
      - category
      - effect
      - id
      - kind
      - pick
      - source
      - target
      - text
      - use
      - worlds
      - yields
      description: An option of one of the prompts that expansions add.
    SearchPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-search-9
        kind:
          type: string
          enum:
          - search
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    FoundPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-found-9
        kind:
          type: string
          enum:
          - found
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    BeforeExplorePrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-before-explore-9
        kind:
          type: string
          enum:
          - before-explore
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    DiscardPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-discard-9
        kind:
          type: string
          enum:
          - discard
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    SavePrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-save-9
        kind:
          type: string
          enum:
          - save
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    SpendPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-spend-9
        kind:
          type: string
          enum:
          - spend
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    StockPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-stock-9
        kind:
          type: string
          enum:
          - stock
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    FurtherPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-further-9
        kind:
          type: string
          enum:
          - further
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    TakeoverPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-takeover-9
        kind:
          type: string
          enum:
          - takeover
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    AttackPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-attack-9
        kind:
          type: string
          enum:
          - attack
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    PreventPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-prevent-9
        kind:
          type: string
          enum:
          - prevent
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    DefendPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-defend-9
        kind:
          type: string
          enum:
          - defend
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    WinningsPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-winnings-9
        kind:
          type: string
          enum:
          - winnings
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
      required:
      - id
      - kind
      - options
      - text
    NarrowPrompt:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never repeats for one seat in one game.
          examples:
          - r3-narrow-9
        kind:
          type: string
          enum:
          - narrow
        text:
          type: string
          description: For people.
        options:
          type: array
          description: Never empty.
          items:
            $ref: '#/components/schemas/PowerOption'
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
      - $ref: '#/components/schemas/LateActionPrompt'
      - $ref: '#/components/schemas/MixPrompt'
      - $ref: '#/components/schemas/SearchPrompt'
      - $ref: '#/components/schemas/FoundPrompt'
      - $ref: '#/components/schemas/BeforeExplorePrompt'
      - $ref: '#/components/schemas/DiscardPrompt'
      - $ref: '#/components/schemas/SavePrompt'
      - $ref: '#/components/schemas/SpendPrompt'
      - $ref: '#/components/schemas/StockPrompt'
      - $ref: '#/components/schemas/FurtherPrompt'
      - $ref: '#/components/schemas/TakeoverPrompt'
      - $ref: '#/components/schemas/AttackPrompt'
      - $ref: '#/components/schemas/PreventPrompt'
      - $ref: '#/components/schemas/DefendPrompt'
      - $ref: '#/components/schemas/WinningsPrompt'
      - $ref: '#/components/schemas/NarrowPrompt'
      - $ref: '#/components/schemas/UnknownPrompt'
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
          late-action: '#/components/schemas/LateActionPrompt'
          mix: '#/components/schemas/MixPrompt'
          search: '#/components/schemas/SearchPrompt'
          found: '#/components/schemas/FoundPrompt'
          before-explore: '#/components/schemas/BeforeExplorePrompt'
          discard: '#/components/schemas/DiscardPrompt'
          save: '#/components/schemas/SavePrompt'
          spend: '#/components/schemas/SpendPrompt'
          stock: '#/components/schemas/StockPrompt'
          further: '#/components/schemas/FurtherPrompt'
          takeover: '#/components/schemas/TakeoverPrompt'
          attack: '#/components/schemas/AttackPrompt'
          prevent: '#/components/schemas/PreventPrompt'
          defend: '#/components/schemas/DefendPrompt'
          winnings: '#/components/schemas/WinningsPrompt'
          narrow: '#/components/schemas/NarrowPrompt'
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
    Practice:
      type: object
      properties:
        may_take_back:
          type: boolean
          description: Whether you have a decision to take back, and a take-back left.
      required:
      - may_take_back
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
        saved:
          type: array
          description: Your cards saved under a world.
          examples:
          - []
          items:
            type: string
        explored:
          type: array
          description: Drawn in Explore, and not yet kept or discarded.
          examples:
          - []
          items:
            type: string
        start_worlds:
          type: array
          description: On offer to you in the set-up.
          examples:
          - []
          items:
            type: string
        paid:
          type: array
          description: Your payment, while a card may yet be saved from it.
          examples:
          - []
          items:
            type: string
        discards:
          type: array
          description: Sorted. The cards that you saw go to the discards since the last shuffle.
          examples:
          - - drop-ships
          items:
            type: string
        heading:
          type: array
          description: Opaque. The heading that you chose in a `narrow` prompt, until you answer under it.
          examples:
          - []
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
        practice:
          description: While you may ask for hints and take decisions back.
          anyOf:
          - $ref: '#/components/schemas/Practice'
          - type: 'null'
        can_claim:
          type: boolean
          description: Whether all your opponents have left, so that you can claim the win.
        timeouts:
          type: integer
          description: Deadlines missed in a row. At 3 the seat forfeits.
          examples:
          - 0
      required:
      - can_claim
      - discards
      - explored
      - hand
      - heading
      - paid
      - practice
      - prompt
      - saved
      - sealed
      - seat
      - start_worlds
      - timeouts
    Links:
      type: object
      properties:
        join:
          type: string
          description: POST to it, with a token, to take an open seat.
          examples:
          - /v1/games/k3v8d0q5n2ra/join?key=a7Qx
        watch:
          type: string
          description: GET it, with or without a token.
          examples:
          - /v1/games/k3v8d0q5n2ra?key=Zp04
      required:
      - join
      - watch
      description: These links open a private game. A link's `key` works with any request that reads the game.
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
        cancelled_because:
          anyOf:
          - $ref: '#/components/schemas/CancelReason'
          - type: string
          - type: 'null'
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
        rated:
          type: boolean
          description: 'Whether its result counts for ratings: the bots'' if a bot account has a seat, or else people''s.'
        rating_rules:
          type: integer
          description: The version of the rules that rate it. Absent if it is 1, or none do.
          examples:
          - 2
        rating_range:
          anyOf:
          - $ref: '#/components/schemas/RatingRange'
          - type: 'null'
        title:
          type:
          - string
          - 'null'
          examples:
          - Friday night
        tournament:
          type:
          - string
          - 'null'
          description: The id of its tournament, whose organiser is its creator.
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        creator:
          type:
          - string
          - 'null'
          description: The creator's name.
          examples:
          - ada
        creator_id:
          type: string
          examples:
          - 7gq2m4xw9c1d
        creator_bot_account:
          type: boolean
          description: Whether the creator is a bot account.
        rematch_of:
          type:
          - string
          - 'null'
          description: A game's id.
        fork:
          description: If the game branched off another.
          anyOf:
          - $ref: '#/components/schemas/Fork'
          - type: 'null'
        branched_at:
          type:
          - integer
          - 'null'
          description: 'In a fork: the entry after which the play is its own. A take-back keeps it.'
        help:
          description: If a player had any, in this game or in the play that led to it.
          anyOf:
          - $ref: '#/components/schemas/Help'
          - type: 'null'
        continued_in:
          type:
          - string
          - 'null'
          description: 'If a take-back cancelled the game: the id of the fork in which play went on.'
        imported:
          type: boolean
          description: Whether it was played on another server. Its players then have names, but no ids.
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
        ended_at:
          type:
          - string
          - 'null'
          description: Of the entry that gave the result.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        expires_at:
          type:
          - string
          - 'null'
          description: When it will be cancelled if it has not filled or, with no clock running, if nobody moves.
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
        tie_break:
          type:
          - array
          - 'null'
          description: The seats whose final score another seat has too, if any.
          items:
            $ref: '#/components/schemas/Tied'
        paused:
          type: boolean
          description: Whether the clocks stand still, because all the people asked for that.
        phase:
          description: Null before the start and after the end.
          anyOf:
          - $ref: '#/components/schemas/Phase'
          - type: string
          - type: 'null'
        step:
          description: Within the phase. A phase's main step has its name.
          anyOf:
          - $ref: '#/components/schemas/Step'
          - type: string
          - type: 'null'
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
        goals:
          type: array
          description: Those that were dealt.
          items:
            $ref: '#/components/schemas/GameGoal'
        takeovers:
          type: array
          description: Those declared in this phase, in the order of declaring.
          items:
            $ref: '#/components/schemas/Takeover'
        you:
          description: Null for a spectator.
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
        links:
          description: Of a private game, for its creator and its players.
          anyOf:
          - $ref: '#/components/schemas/Links'
          - type: 'null'
      required:
      - cancelled_because
      - clock
      - commitment
      - created_at
      - creator
      - creator_id
      - deck_size
      - discard_size
      - expires_at
      - fork
      - goals
      - id
      - imported
      - links
      - options
      - paused
      - phase
      - phases
      - pool
      - rated
      - rematch_of
      - repeat
      - result
      - round
      - seats
      - seed_chosen
      - seq
      - status
      - step
      - takeovers
      - updated_at
      - visibility
      - you
    Turn:
      type: object
      properties:
        type:
          anyOf:
          - $ref: '#/components/schemas/TurnType'
          - type: string
        deadline:
          type:
          - string
          - 'null'
          description: Of the move, or of the invitation.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        game:
          description: With `you.prompt`, so that you can move at once.
          $ref: '#/components/schemas/Game'
      required:
      - deadline
      - game
      - type
    TurnList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Turn'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        version:
          type: string
          description: Changes whenever the list does.
      required:
      - items
      - next
      - version
    Token:
      type: object
      properties:
        id:
          type: string
        label:
          type:
          - string
          - 'null'
          examples:
          - phone
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        current:
          type: boolean
          description: Whether this request was made with it.
      required:
      - created_at
      - current
      - id
      - label
    TokenList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    NewToken:
      type: object
      properties:
        label:
          type:
          - string
          - 'null'
          default: null
          maxLength: 100
          description: To tell it from your others.
        retry_secret:
          type:
          - string
          - 'null'
          default: null
          minLength: 32
          maxLength: 255
          description: Random text of your own. Sending it again gives the same token until that is revoked, so guard it like
            one.
      additionalProperties: false
    IssuedToken:
      type: object
      properties:
        id:
          type: string
        label:
          type:
          - string
          - 'null'
          examples:
          - phone
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        current:
          type: boolean
          description: Whether this request was made with it.
        token:
          type: string
          description: Only a retry shows it again.
      required:
      - created_at
      - current
      - id
      - label
      - token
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
          description: The player's name; null too if the account was deleted.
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
          description: The level of the bot that plays the seat.
        bot_account:
          type: boolean
          description: Whether its player, or the one invited, is a bot account.
        invited:
          type:
          - string
          - 'null'
          description: The name of the player that the seat was kept for.
        invited_id:
          type:
          - string
          - 'null'
          description: A seat with no `player_id`, `bot` or `invited_id` is open.
        left:
          description: How the player gave the seat up to a bot.
          anyOf:
          - $ref: '#/components/schemas/WayToLeave'
          - type: string
          - type: 'null'
        left_order:
          type:
          - integer
          - 'null'
          description: 1 if it left first. Seats that forfeit together share a number.
        left_round:
          type:
          - integer
          - 'null'
          description: The round in which it left.
        moved:
          type: boolean
          description: Whether its player has made a move of their own. Timeouts and shortcuts are none.
      required:
      - bot
      - invited
      - invited_id
      - left
      - player
      - player_id
      - seat
    OwnGame:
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
        cancelled_because:
          anyOf:
          - $ref: '#/components/schemas/CancelReason'
          - type: string
          - type: 'null'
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
        rated:
          type: boolean
          description: 'Whether its result counts for ratings: the bots'' if a bot account has a seat, or else people''s.'
        rating_rules:
          type: integer
          description: The version of the rules that rate it. Absent if it is 1, or none do.
          examples:
          - 2
        rating_range:
          anyOf:
          - $ref: '#/components/schemas/RatingRange'
          - type: 'null'
        title:
          type:
          - string
          - 'null'
          examples:
          - Friday night
        tournament:
          type:
          - string
          - 'null'
          description: The id of its tournament, whose organiser is its creator.
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        creator:
          type:
          - string
          - 'null'
          description: The creator's name.
          examples:
          - ada
        creator_id:
          type: string
          examples:
          - 7gq2m4xw9c1d
        creator_bot_account:
          type: boolean
          description: Whether the creator is a bot account.
        rematch_of:
          type:
          - string
          - 'null'
          description: A game's id.
        fork:
          description: If the game branched off another.
          anyOf:
          - $ref: '#/components/schemas/Fork'
          - type: 'null'
        branched_at:
          type:
          - integer
          - 'null'
          description: 'In a fork: the entry after which the play is its own. A take-back keeps it.'
        help:
          description: If a player had any, in this game or in the play that led to it.
          anyOf:
          - $ref: '#/components/schemas/Help'
          - type: 'null'
        continued_in:
          type:
          - string
          - 'null'
          description: 'If a take-back cancelled the game: the id of the fork in which play went on.'
        imported:
          type: boolean
          description: Whether it was played on another server. Its players then have names, but no ids.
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
        ended_at:
          type:
          - string
          - 'null'
          description: Of the entry that gave the result.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        expires_at:
          type:
          - string
          - 'null'
          description: When it will be cancelled if it has not filled or, with no clock running, if nobody moves.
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
        tie_break:
          type:
          - array
          - 'null'
          description: The seats whose final score another seat has too, if any.
          items:
            $ref: '#/components/schemas/Tied'
        start_worlds:
          type: array
          description: By seat. Empty until they are placed.
          examples:
          - - old-earth
            - new-sparta
          items:
            type: string
        waiting_for:
          description: Null if the game is over, or you have left it.
          anyOf:
          - $ref: '#/components/schemas/WaitingFor'
          - type: string
          - type: 'null'
        cancelled_by:
          type:
          - string
          - 'null'
          description: The id of the player who declined or cancelled it.
      required:
      - cancelled_because
      - cancelled_by
      - clock
      - commitment
      - created_at
      - creator
      - creator_id
      - fork
      - id
      - imported
      - options
      - rated
      - rematch_of
      - result
      - round
      - seats
      - seed_chosen
      - seq
      - start_worlds
      - status
      - updated_at
      - visibility
      - waiting_for
    OwnGameList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OwnGame'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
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
        cancelled_because:
          anyOf:
          - $ref: '#/components/schemas/CancelReason'
          - type: string
          - type: 'null'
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
        rated:
          type: boolean
          description: 'Whether its result counts for ratings: the bots'' if a bot account has a seat, or else people''s.'
        rating_rules:
          type: integer
          description: The version of the rules that rate it. Absent if it is 1, or none do.
          examples:
          - 2
        rating_range:
          anyOf:
          - $ref: '#/components/schemas/RatingRange'
          - type: 'null'
        title:
          type:
          - string
          - 'null'
          examples:
          - Friday night
        tournament:
          type:
          - string
          - 'null'
          description: The id of its tournament, whose organiser is its creator.
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        creator:
          type:
          - string
          - 'null'
          description: The creator's name.
          examples:
          - ada
        creator_id:
          type: string
          examples:
          - 7gq2m4xw9c1d
        creator_bot_account:
          type: boolean
          description: Whether the creator is a bot account.
        rematch_of:
          type:
          - string
          - 'null'
          description: A game's id.
        fork:
          description: If the game branched off another.
          anyOf:
          - $ref: '#/components/schemas/Fork'
          - type: 'null'
        branched_at:
          type:
          - integer
          - 'null'
          description: 'In a fork: the entry after which the play is its own. A take-back keeps it.'
        help:
          description: If a player had any, in this game or in the play that led to it.
          anyOf:
          - $ref: '#/components/schemas/Help'
          - type: 'null'
        continued_in:
          type:
          - string
          - 'null'
          description: 'If a take-back cancelled the game: the id of the fork in which play went on.'
        imported:
          type: boolean
          description: Whether it was played on another server. Its players then have names, but no ids.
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
        ended_at:
          type:
          - string
          - 'null'
          description: Of the entry that gave the result.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        expires_at:
          type:
          - string
          - 'null'
          description: When it will be cancelled if it has not filled or, with no clock running, if nobody moves.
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
        tie_break:
          type:
          - array
          - 'null'
          description: The seats whose final score another seat has too, if any.
          items:
            $ref: '#/components/schemas/Tied'
      required:
      - cancelled_because
      - clock
      - commitment
      - created_at
      - creator
      - creator_id
      - fork
      - id
      - imported
      - options
      - rated
      - rematch_of
      - result
      - round
      - seats
      - seed_chosen
      - seq
      - status
      - updated_at
      - visibility
      description: The server gives every field but `rating_rules`. A replay file of version 0.1 lacks the optional ones.
    ReplayList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    RatingPoint:
      type: object
      properties:
        game:
          type: string
          description: The id of the game that led to it.
        at:
          type: string
          description: When that game ended.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        rating:
          type: number
          examples:
          - 11.2
        mu:
          type: number
          examples:
          - 29.5
        sigma:
          type: number
          examples:
          - 6.1
      required:
      - at
      - game
      - mu
      - rating
      - sigma
    Results:
      type: object
      properties:
        games:
          type: integer
          examples:
          - 12
        wins:
          type: integer
          description: Shared wins included.
          examples:
          - 8
      required:
      - games
      - wins
    StartWorldResults:
      type: object
      properties:
        games:
          type: integer
          examples:
          - 12
        wins:
          type: integer
          description: Shared wins included.
          examples:
          - 8
        start_world:
          type: string
          examples:
          - old-earth
      required:
      - games
      - start_world
      - wins
    ExpansionResults:
      type: object
      properties:
        games:
          type: integer
          examples:
          - 12
        wins:
          type: integer
          description: Shared wins included.
          examples:
          - 8
        expansion:
          description: Null for the base game.
          anyOf:
          - $ref: '#/components/schemas/Expansion'
          - type: string
          - type: 'null'
      required:
      - expansion
      - games
      - wins
    BotResults:
      type: object
      properties:
        games:
          type: integer
          examples:
          - 12
        wins:
          type: integer
          description: Shared wins included.
          examples:
          - 8
        bot:
          type: string
          description: A level that played against them from the start.
          examples:
          - normal
      required:
      - bot
      - games
      - wins
    HeadToHead:
      type: object
      properties:
        games:
          type: integer
          examples:
          - 5
        ahead:
          type: integer
          description: Those in which you ranked above this player.
          examples:
          - 3
        behind:
          type: integer
          examples:
          - 2
        tied:
          type: integer
          examples:
          - 0
      required:
      - ahead
      - behind
      - games
      - tied
      description: These are the games in which you both had a seat, private ones included.
    Career:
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
        bot_account:
          type: boolean
          description: Whether a program plays it. Its rating is then on the bots' leaderboard.
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        rating:
          $ref: '#/components/schemas/Rating'
        away_until:
          type:
          - string
          - 'null'
          description: When the player's holiday ends. Null if they are not on one.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        rating_history:
          type: array
          description: After each of the last 500 rated games, oldest first.
          items:
            $ref: '#/components/schemas/RatingPoint'
        results:
          $ref: '#/components/schemas/Results'
        by_start_world:
          type: array
          description: The most played first.
          items:
            $ref: '#/components/schemas/StartWorldResults'
        by_expansion:
          type: array
          description: The most played first.
          items:
            $ref: '#/components/schemas/ExpansionResults'
        by_bot:
          type: array
          description: The most played first.
          items:
            $ref: '#/components/schemas/BotResults'
        head_to_head:
          description: Null without a token, and in your own profile.
          anyOf:
          - $ref: '#/components/schemas/HeadToHead'
          - type: 'null'
        complete:
          type: boolean
          description: False while the server still counts the games that an earlier version stored.
      required:
      - away_until
      - bot_account
      - by_bot
      - by_expansion
      - by_start_world
      - complete
      - created_at
      - head_to_head
      - id
      - name
      - rating
      - rating_history
      - results
    GameList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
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
          - casual
          - normal
          - hard
          - random
          description: Every level plays every expansion and option.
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
    InviteSeat:
      type: object
      properties:
        kind:
          type: string
          enum:
          - invite
        player:
          type: string
          maxLength: 200
          description: A player's name.
      required:
      - kind
      - player
      additionalProperties: false
    NewSeat:
      oneOf:
      - $ref: '#/components/schemas/MySeat'
      - $ref: '#/components/schemas/BotSeat'
      - $ref: '#/components/schemas/OpenSeat'
      - $ref: '#/components/schemas/InviteSeat'
      discriminator:
        propertyName: kind
        mapping:
          me: '#/components/schemas/MySeat'
          bot: '#/components/schemas/BotSeat'
          open: '#/components/schemas/OpenSeat'
          invite: '#/components/schemas/InviteSeat'
    NewClock:
      type: object
      properties:
        seconds_per_move:
          type: integer
          minimum: 5
          maximum: 1209600
      required:
      - seconds_per_move
      additionalProperties: false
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
          description: Preset hands. Not with `new_worlds` or an expansion.
        expansion:
          type:
          - string
          - 'null'
          default: null
          enum:
          - gathering-storm
          - rebel-vs-imperium
          - brink-of-war
          - alien-artifacts
          - xeno-invasion
          - null
          description: Null for the base game.
        goals:
          type: boolean
          description: 'If left out: true where the expansion has goals. It can be true only there.'
        takeovers:
          type: boolean
          default: false
          description: It can be true only where the expansion has takeovers.
      additionalProperties: false
    NewRatingRange:
      type: object
      properties:
        min:
          type:
          - number
          - 'null'
          default: null
          minimum: -1000.0
          maximum: 1000.0
        max:
          type:
          - number
          - 'null'
          default: null
          minimum: -1000.0
          maximum: 1000.0
      additionalProperties: false
    NewGame:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
          default: null
          maxLength: 60
          description: One line.
          examples:
          - Friday night
        seats:
          type: array
          minItems: 2
          maxItems: 6
          description: In seat order. The creator needs none. The base game has up to 4, and an expansion up to 5 or 6.
          items:
            $ref: '#/components/schemas/NewSeat'
        clock:
          description: 'Null for none. If left out: 1 hour if the game is rated among bots, or else 3 days if two accounts
            play.'
          anyOf:
          - $ref: '#/components/schemas/NewClock'
          - type: 'null'
        options:
          $ref: '#/components/schemas/NewOptions'
        visibility:
          type: string
          default: public
          enum:
          - public
          - private
          description: A public game can be read without a token.
        rated:
          type: boolean
          description: 'If left out: true where the game can be rated. Elsewhere, true is refused.'
        rating_range:
          default: null
          description: The ratings that may take an open seat.
          anyOf:
          - $ref: '#/components/schemas/NewRatingRange'
          - type: 'null'
        seed:
          type:
          - string
          - 'null'
          default: null
          pattern: ^[0-9a-fA-F]{64}$(?!\n)
          description: 'For tests and studies: the game is unrated, and marked with `seed_chosen`.'
      required:
      - seats
      additionalProperties: false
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
          maxItems: 500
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
    Obstacle:
      type: object
      properties:
        reason:
          description: Nobody chose the phase; a new card comes to hand; a card has left it; the payment is not the cost;
            or the card cannot be placed in that way.
          anyOf:
          - $ref: '#/components/schemas/ObstacleReason'
          - type: string
        cards:
          type: array
          description: The new cards, once they are known, or the missing ones.
          items:
            type: string
        cost:
          type:
          - integer
          - 'null'
          description: 'For `other_cost`: how many hand cards that way takes.'
      required:
      - cards
      - cost
      - reason
      description: What keeps a plan from being played.
    Plan:
      type: object
      properties:
        phase:
          anyOf:
          - $ref: '#/components/schemas/PlannedPhase'
          - type: string
        repeat:
          type: boolean
        card:
          type:
          - string
          - 'null'
        use:
          type: array
          items:
            type: string
        pay:
          type: array
          items:
            type: string
        regardless:
          type: boolean
        obstacle:
          description: Why it would be skipped, as things stand.
          anyOf:
          - $ref: '#/components/schemas/Obstacle'
          - type: 'null'
      required:
      - card
      - obstacle
      - pay
      - phase
      - regardless
      - repeat
      - use
    Prospect:
      type: object
      properties:
        phase:
          anyOf:
          - $ref: '#/components/schemas/PlannedPhase'
          - type: string
        repeat:
          type: boolean
        hand:
          type: array
          description: What you would hold, of the cards that you know.
          items:
            type: string
        options:
          type: array
          description: As in a prompt. A plan takes one's `card` and `use`, and its pick as `pay`.
          items:
            $ref: '#/components/schemas/PlaceOption'
        draws_first:
          type: boolean
          description: A new card is sure to come to hand before it, so only a plan with `regardless` is played.
      required:
      - draws_first
      - hand
      - options
      - phase
      - repeat
      description: A phase as you would find it, with the actions that you have chosen and after your plans for earlier phases.
    SkippedPlan:
      type: object
      properties:
        phase:
          anyOf:
          - $ref: '#/components/schemas/PlannedPhase'
          - type: string
        repeat:
          type: boolean
        card:
          type:
          - string
          - 'null'
        use:
          type: array
          items:
            type: string
        pay:
          type: array
          items:
            type: string
        regardless:
          type: boolean
        obstacle:
          description: Why it was skipped.
          $ref: '#/components/schemas/Obstacle'
        round:
          type: integer
          examples:
          - 2
      required:
      - card
      - obstacle
      - pay
      - phase
      - regardless
      - repeat
      - round
      - use
    Plans:
      type: object
      properties:
        round:
          type: integer
          examples:
          - 3
        plans:
          type: array
          description: Those whose phase may still come.
          items:
            $ref: '#/components/schemas/Plan'
        prospects:
          type: array
          description: The phases that you can still plan, in order.
          items:
            $ref: '#/components/schemas/Prospect'
        skipped:
          type: array
          description: Your last 20 plans that were not played. They outlast the game.
          items:
            $ref: '#/components/schemas/SkippedPlan'
        played:
          type: boolean
          description: 'After a PUT: whether one of its plans is now your sealed move.'
      required:
      - plans
      - prospects
      - round
      - skipped
    NewPlan:
      type: object
      properties:
        phase:
          type: string
          enum:
          - develop
          - settle
        repeat:
          type: boolean
          default: false
          description: For the round's second such phase, in the advanced game.
        card:
          type:
          - string
          - 'null'
          description: The card to place, or null to pass.
        use:
          type: array
          maxItems: 10
          description: As in the option that it stands for.
          items:
            type: string
        pay:
          type: array
          maxItems: 10
          description: Exactly the payment.
          items:
            type: string
        regardless:
          type: boolean
          default: false
          description: Play it even if a new card has come to hand.
      required:
      - card
      - phase
      additionalProperties: false
    NewPlans:
      type: object
      properties:
        round:
          type: integer
          description: The current round, so that a late request cannot plan the next.
        plans:
          type: array
          maxItems: 4
          description: They replace any earlier ones.
          items:
            $ref: '#/components/schemas/NewPlan'
      required:
      - plans
      - round
      additionalProperties: false
    NewExtension:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 5
          description: Another player's seat, whose clock is running.
          examples:
          - 1
        seconds:
          type: integer
          minimum: 1
          maximum: 1209600
          description: How far to put its deadline back.
          examples:
          - 3600
      required:
      - seat
      - seconds
      additionalProperties: false
    Holiday:
      type: object
      properties:
        away_until:
          type:
          - string
          - 'null'
          description: Null unless you are away.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        days_left:
          type: integer
          description: Of this year's allowance.
          examples:
          - 21
        allowance:
          type: integer
          description: The days that each player has in a year. 0 if the server has no holidays.
          examples:
          - 30
      required:
      - allowance
      - away_until
      - days_left
    NewHoliday:
      type: object
      properties:
        days:
          type: integer
          minimum: 1
          maximum: 366
          description: Each has 24 hours. If you are away already, the day under way is the first.
          examples:
          - 9
      required:
      - days
      additionalProperties: false
    NewHint:
      type: object
      properties:
        prompt:
          type: string
          maxLength: 500
          description: The id of your open or sealed prompt.
          examples:
          - r3-settle-9
      required:
      - prompt
      additionalProperties: false
    Hint:
      type: object
      properties:
        bot:
          type:
          - string
          - 'null'
          description: 'The level that advises: `hard`, or `normal` if `hard` was too slow or failed.'
          examples:
          - hard
        move:
          description: What it would play, from what you can see. Null, like `bot`, until it is ready.
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
      required:
      - bot
      - move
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
        deck:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - deck
      - deck_size
      - pool
      - type
      description: 'The pool is set out, and the deck, with this many copies of each card. Null where it is secret from the
        reader: deck.'
    RoundStartedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - round_started
        round:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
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
          anyOf:
          - $ref: '#/components/schemas/Phase'
          - type: string
        repeat:
          type: boolean
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - type
      description: The seat made a move that takes effect at once, or stopped. The effects follow.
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
        text:
          type: string
          description: For people. Not in replays.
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
          anyOf:
          - $ref: '#/components/schemas/Zone'
          - type: string
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
          anyOf:
          - $ref: '#/components/schemas/Zone'
          - type: string
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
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
          anyOf:
          - $ref: '#/components/schemas/Zone'
          - type: string
        card:
          type: string
        use:
          type: array
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
          anyOf:
          - $ref: '#/components/schemas/Effect'
          - type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - card
      - effect
      - seat
      - type
      description: A power is spent for this phase. `card` is null for an action's own power and for free windfalls.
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
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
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
        text:
          type: string
          description: For people. Not in replays.
      required:
      - type
      description: The discards became the deck.
    ReshuffledEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - reshuffled
        goods:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - goods
      - type
      description: 'The cards under goods went back to the deck, and these took their places: by seat, in the order of the
        worlds'' ids. Null where it is secret from the reader: goods.'
    ResignedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - resigned
        seat:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - type
      description: The seat's player resigned or forfeited, and will rank last.
    GameEndedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_ended
        reason:
          anyOf:
          - $ref: '#/components/schemas/EndReason'
          - type: string
        scores:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        ranks:
          type: array
          items:
            type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - ranks
      - reason
      - scores
      - type
      - winners
      description: The final scores and ranks by seat, and the seats that won.
    GameCancelledEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_cancelled
        text:
          type: string
          description: For people. Not in replays.
      required:
      - type
      description: The game stops without a result.
    TakenBackEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - taken_back
        text:
          type: string
          description: For people. Not in replays.
      required:
      - type
      description: A decision is taken back. It marks both the game that stops and the fork that continues it.
    GoalsDealtEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - goals_dealt
        goals:
          type: array
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - goals
      - type
      description: These are the game's goals.
    GoalClaimedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - goal_claimed
        seat:
          type: integer
        goal:
          type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - goal
      - seat
      - type
      description: The seat now holds the goal.
    GoalLostEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - goal_lost
        seat:
          type: integer
        goal:
          type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - goal
      - seat
      - type
      description: The seat no longer holds the `most` goal.
    PrestigeGainedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - prestige_gained
        seat:
          type: integer
        prestige:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - prestige
      - seat
      - type
      description: The seat gained prestige, which makes its prestige fresh.
    PrestigeSpentEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - prestige_spent
        seat:
          type: integer
        prestige:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - prestige
      - seat
      - type
      description: The seat spent prestige.
    PrestigeFadedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - prestige_faded
        seat:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - type
      description: The seat's prestige is no longer fresh.
    LedInPrestigeEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - led_in_prestige
        seat:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - type
      description: The seat has the most prestige as a round begins, alone or not. Its reward follows.
    SpecialUsedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - special_used
        seat:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - type
      description: The seat has had its one search or strengthened action.
    SearchedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - searched
        seat:
          type: integer
        category:
          anyOf:
          - $ref: '#/components/schemas/SearchCategory'
          - type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - category
      - seat
      - type
      description: The seat searches for a card of this category.
    TakeoverDeclaredEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - takeover_declared
        seat:
          type: integer
        owner:
          type: integer
        world:
          type: string
        power:
          type: string
        use:
          type: array
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - owner
      - power
      - seat
      - type
      - use
      - world
      description: The seat attacks the `owner`'s `world`, by the card `power` and with the cards in `use`.
    TakeoverPreventedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - takeover_prevented
        seat:
          type: integer
        takeover:
          type: integer
        world:
          type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - takeover
      - type
      - world
      description: The seat prevented a takeover. `takeover` counts the declarations of the phase from 0.
    DefendedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - defended
        seat:
          type: integer
        takeover:
          type: integer
        use:
          type: array
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - takeover
      - type
      - use
      description: The seat answered a takeover of its world, with the powers of the cards in `use`, if any.
    TakeoverResolvedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - takeover_resolved
        seat:
          type: integer
        takeover:
          type: integer
        owner:
          type: integer
        world:
          type: string
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: string
        attack:
          type: integer
        defense:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - attack
      - defense
      - outcome
      - owner
      - seat
      - takeover
      - type
      - world
      description: If the outcome is `taken`, the world went to the seat's tableau with its goods. If it is `destroyed`, they
        went to the discards.
    StepStartedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - step_started
        step:
          anyOf:
          - $ref: '#/components/schemas/Step'
          - type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - step
      - type
      description: Another step of the phase begins.
    Task:
      type: object
      properties:
        kind:
          type: string
        cards:
          type: array
          items:
            type: string
        count:
          type: integer
      required:
      - cards
      - count
      - kind
      description: A task is something that a seat has yet to do. It is public, so it names no card of a hand.
    TasksSetEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - tasks_set
        seat:
          type: integer
        tasks:
          type: array
          items:
            $ref: '#/components/schemas/Task'
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - tasks
      - type
      description: What the seat has yet to do before it goes on with the step. It is asked about the first.
    NarrowedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - narrowed
        seat:
          type: integer
        heading:
          type:
          - array
          - 'null'
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - heading
      - seat
      - type
      description: 'The seat answered a `narrow` prompt, and is next asked about the options under that `heading`. Null where
        it is secret from the reader: heading.'
    MovedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - moved
        seat:
          type: integer
        zone:
          anyOf:
          - $ref: '#/components/schemas/Zone'
          - type: string
        to:
          anyOf:
          - $ref: '#/components/schemas/Zone'
          - type: string
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - cards
      - count
      - seat
      - to
      - type
      - zone
      description: 'Cards went from the seat''s `zone` to its zone `to`. Null where it is secret from the reader: cards.'
    HandedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - handed
        seat:
          type: integer
        giver:
          type: integer
        zone:
          anyOf:
          - $ref: '#/components/schemas/Zone'
          - type: string
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - cards
      - count
      - giver
      - seat
      - type
      - zone
      description: 'Cards went from the `giver`''s `zone` to the same zone of the seat. Null where it is secret from the reader:
        cards.'
    ShownEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - shown
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - cards
      - seat
      - type
      description: Cards from the deck were shown to everyone, and lie in the seat's zone `shown`.
    ShownKeptEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - shown_kept
        seat:
          type: integer
        card:
          type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - card
      - seat
      - type
      description: A card that was shown went to the seat's hand.
    DiscardedOpenlyEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - discarded_openly
        seat:
          type: integer
        zone:
          anyOf:
          - $ref: '#/components/schemas/Zone'
          - type: string
        cards:
          type: array
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - cards
      - seat
      - type
      - zone
      description: Cards went from the seat's `zone` to the discards, in everyone's sight.
    AntedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - anted
        seat:
          type: integer
        card:
          type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - card
      - seat
      - type
      description: The seat showed a hand card as its stake. The card stays in the hand unless it is then discarded.
    GoodsPaidEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - goods_paid
        seat:
          type: integer
        worlds:
          type: array
          items:
            type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - type
      - worlds
      description: The goods on these worlds went to the discards, as the price of a Develop or Settle power.
    GoodsGatheredEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - goods_gathered
        seat:
          type: integer
        worlds:
          type: array
          items:
            type: string
        world:
          type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - seat
      - type
      - world
      - worlds
      description: The goods on these `worlds` moved to `world`.
    KindNamedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - kind_named
        seat:
          type: integer
        world:
          type: string
        kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - kind
      - seat
      - type
      - world
      description: For this phase, the seat named the kind of its world of the kind `any`.
    MusteredEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - mustered
        seat:
          type: integer
        count:
          type: integer
        text:
          type: string
          description: For people. Not in replays.
      required:
      - count
      - seat
      - type
      description: The hand cards just discarded count as military for the rest of the phase.
    ReplacedEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - replaced
        seat:
          type: integer
        card:
          type: string
        world:
          type: string
        text:
          type: string
          description: For people. Not in replays.
      required:
      - card
      - seat
      - type
      - world
      description: A hand `card` went to the tableau, and `world` went from there to the discards with its goods.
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
      - $ref: '#/components/schemas/ReshuffledEvent'
      - $ref: '#/components/schemas/ResignedEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/GameCancelledEvent'
      - $ref: '#/components/schemas/TakenBackEvent'
      - $ref: '#/components/schemas/GoalsDealtEvent'
      - $ref: '#/components/schemas/GoalClaimedEvent'
      - $ref: '#/components/schemas/GoalLostEvent'
      - $ref: '#/components/schemas/PrestigeGainedEvent'
      - $ref: '#/components/schemas/PrestigeSpentEvent'
      - $ref: '#/components/schemas/PrestigeFadedEvent'
      - $ref: '#/components/schemas/LedInPrestigeEvent'
      - $ref: '#/components/schemas/SpecialUsedEvent'
      - $ref: '#/components/schemas/SearchedEvent'
      - $ref: '#/components/schemas/TakeoverDeclaredEvent'
      - $ref: '#/components/schemas/TakeoverPreventedEvent'
      - $ref: '#/components/schemas/DefendedEvent'
      - $ref: '#/components/schemas/TakeoverResolvedEvent'
      - $ref: '#/components/schemas/StepStartedEvent'
      - $ref: '#/components/schemas/TasksSetEvent'
      - $ref: '#/components/schemas/NarrowedEvent'
      - $ref: '#/components/schemas/MovedEvent'
      - $ref: '#/components/schemas/HandedEvent'
      - $ref: '#/components/schemas/ShownEvent'
      - $ref: '#/components/schemas/ShownKeptEvent'
      - $ref: '#/components/schemas/DiscardedOpenlyEvent'
      - $ref: '#/components/schemas/AntedEvent'
      - $ref: '#/components/schemas/GoodsPaidEvent'
      - $ref: '#/components/schemas/GoodsGatheredEvent'
      - $ref: '#/components/schemas/KindNamedEvent'
      - $ref: '#/components/schemas/MusteredEvent'
      - $ref: '#/components/schemas/ReplacedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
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
          reshuffled: '#/components/schemas/ReshuffledEvent'
          resigned: '#/components/schemas/ResignedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          game_cancelled: '#/components/schemas/GameCancelledEvent'
          taken_back: '#/components/schemas/TakenBackEvent'
          goals_dealt: '#/components/schemas/GoalsDealtEvent'
          goal_claimed: '#/components/schemas/GoalClaimedEvent'
          goal_lost: '#/components/schemas/GoalLostEvent'
          prestige_gained: '#/components/schemas/PrestigeGainedEvent'
          prestige_spent: '#/components/schemas/PrestigeSpentEvent'
          prestige_faded: '#/components/schemas/PrestigeFadedEvent'
          led_in_prestige: '#/components/schemas/LedInPrestigeEvent'
          special_used: '#/components/schemas/SpecialUsedEvent'
          searched: '#/components/schemas/SearchedEvent'
          takeover_declared: '#/components/schemas/TakeoverDeclaredEvent'
          takeover_prevented: '#/components/schemas/TakeoverPreventedEvent'
          defended: '#/components/schemas/DefendedEvent'
          takeover_resolved: '#/components/schemas/TakeoverResolvedEvent'
          step_started: '#/components/schemas/StepStartedEvent'
          tasks_set: '#/components/schemas/TasksSetEvent'
          narrowed: '#/components/schemas/NarrowedEvent'
          moved: '#/components/schemas/MovedEvent'
          handed: '#/components/schemas/HandedEvent'
          shown: '#/components/schemas/ShownEvent'
          shown_kept: '#/components/schemas/ShownKeptEvent'
          discarded_openly: '#/components/schemas/DiscardedOpenlyEvent'
          anted: '#/components/schemas/AntedEvent'
          goods_paid: '#/components/schemas/GoodsPaidEvent'
          goods_gathered: '#/components/schemas/GoodsGatheredEvent'
          kind_named: '#/components/schemas/KindNamedEvent'
          mustered: '#/components/schemas/MusteredEvent'
          replaced: '#/components/schemas/ReplacedEvent'
    FirstOccupant:
      type: object
      properties:
        player_id:
          type:
          - string
          - 'null'
        invited_id:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
      required:
      - bot
      - invited_id
      - player_id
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - created
        creator_id:
          type: string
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
        rated:
          type: boolean
        bot_accounts:
          type: array
          description: The ids in this entry that are bot accounts. Present if there is one.
          items:
            type: string
        unrated:
          type: boolean
          description: Present if the creator asked for no rating.
        rating_range:
          $ref: '#/components/schemas/RatingRange'
        title:
          type: string
        tournament:
          type: string
          description: The id of its tournament, on the server where it was played.
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        rematch_of:
          type:
          - string
          - 'null'
        fork:
          anyOf:
          - $ref: '#/components/schemas/Fork'
          - type: 'null'
      required:
      - at
      - by
      - clock
      - commitment
      - creator_id
      - events
      - fork
      - format
      - game
      - options
      - rated
      - rematch_of
      - rules
      - seats
      - seed
      - seed_chosen
      - seq
      - type
      - visibility
      description: The game was created. This is always the first entry.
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - joined
        seat:
          type: integer
        player_id:
          type: string
        bot_account:
          type: boolean
          description: Present if the player is a bot account.
      required:
      - at
      - by
      - events
      - player_id
      - seat
      - seq
      - type
      description: A player took a seat.
    LeftEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - left
        seat:
          type: integer
        player_id:
          type: string
        bot_account:
          type: boolean
          description: Present if the player is a bot account.
      required:
      - at
      - by
      - events
      - player_id
      - seat
      - seq
      - type
      description: A player gave a seat back before the start.
    CancelledEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - cancelled
        reason:
          anyOf:
          - $ref: '#/components/schemas/CancelReason'
          - type: string
        player_id:
          type:
          - string
          - 'null'
          description: Who cancelled, declined or took back.
        continued_in:
          type: string
          description: 'After a take-back: the id of the fork in which play went on.'
      required:
      - at
      - by
      - events
      - player_id
      - reason
      - seq
      - type
      description: The game stopped without a result.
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - started
        seed:
          type:
          - string
          - 'null'
          description: 'If inherited: the seed that dealt it. Null until the game is over.'
      required:
      - at
      - by
      - events
      - seq
      - type
      description: The last seat was filled, and the cards were dealt.
    ForkedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - forked
        seed:
          type:
          - string
          - 'null'
          description: The seed that deals from here on. Null until the game is over.
        reshuffled:
          type: boolean
        help:
          description: Only in a take-back. It counts this one, and the play that was undone.
          $ref: '#/components/schemas/Help'
      required:
      - at
      - by
      - events
      - reshuffled
      - seed
      - seq
      - type
      description: A fork's own play begins.
    ImportedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - imported
        game:
          type: string
          description: The game's id here.
        player_id:
          type: string
          description: Who imported it.
        bot_account:
          type: boolean
          description: Present if that is a bot account.
        names:
          type: object
          description: The players' names, by their ids there.
          additionalProperties:
            type: string
      required:
      - at
      - by
      - events
      - game
      - names
      - player_id
      - seq
      - type
      description: 'Always the last entry: the game came to this server. The ids in earlier entries are the other server''s.'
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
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
        via:
          description: If it was given beforehand, or by `normal` for a bot that failed. As secret as `move`.
          anyOf:
          - $ref: '#/components/schemas/Via'
          - type: string
          - type: 'null'
        prompt:
          description: With `include=prompts`. As secret as `move`.
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
      required:
      - at
      - by
      - events
      - move
      - seat
      - seq
      - type
      - via
      description: A seat answered a prompt. A later entry for the same prompt replaces this one.
    HintedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - hinted
        seat:
          type: integer
        bot:
          type: string
          description: The level that advised.
        move:
          description: Null for other seats until the game is over.
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
      required:
      - at
      - bot
      - by
      - events
      - move
      - seat
      - seq
      - type
      description: A seat's player was told what a bot would play.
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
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
      description: Everyone had answered, so the step or the phase ended, and the next began or the game ended.
    ResignedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - resigned
        seat:
          type: integer
        bot:
          type: string
          description: The level that plays the seat from now on.
      required:
      - at
      - bot
      - by
      - events
      - seat
      - seq
      - type
      description: A seat's player resigned or, if `by` is `timeout`, forfeited.
    ClockExtendedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - clock_extended
        seat:
          type: integer
        deadline:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - at
      - by
      - deadline
      - events
      - seat
      - seq
      - type
      description: A deadline was put back by the time for which the service had been down.
    TimeGivenEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - time_given
        seat:
          type: integer
        giver:
          type:
          - integer
          - 'null'
          description: The seat that gave the time. Null for the organiser.
        seconds:
          type: integer
        key:
          type:
          - string
          - 'null'
          description: A digest of the request's `Idempotency-Key`.
        deadline:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - at
      - by
      - deadline
      - events
      - giver
      - key
      - seat
      - seconds
      - seq
      - type
      description: A player, or the organiser of the game's tournament, put back a seat's deadline.
    HolidayEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - holiday
        seat:
          type: integer
        player_id:
          type: string
        until:
          type:
          - string
          - 'null'
          description: Null if the player is back.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        deadline:
          type:
          - string
          - 'null'
          description: The seat's new deadline, if the entry moves it.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - at
      - by
      - deadline
      - events
      - player_id
      - seat
      - seq
      - type
      - until
      description: The player who holds a seat, or is invited to it, is on holiday or has come back early.
    PauseAskedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - pause_asked
        seat:
          type: integer
        wanted:
          type: boolean
      required:
      - at
      - by
      - events
      - seat
      - seq
      - type
      - wanted
      description: A player asked for a pause or, if `wanted` is false, withdrew that request.
    PausedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - paused
        left_ms:
          type: array
          description: 'By seat: the milliseconds on its clock, if it had a deadline.'
          items:
            type:
            - integer
            - 'null'
      required:
      - at
      - by
      - events
      - left_ms
      - seq
      - type
      description: All the people had asked for a pause, so the clocks stopped.
    ResumedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - resumed
        seat:
          type: integer
        deadlines:
          type: array
          description: By seat.
          items:
            type:
            - string
            - 'null'
            format: date-time
            examples:
            - '2026-03-14T09:26:53.589Z'
        slowed:
          type: boolean
          description: Present if a day for each move replaces the short clock from now on.
      required:
      - at
      - by
      - deadlines
      - events
      - seat
      - seq
      - type
      description: A player ended the pause, and with it every request for one.
    ClaimedEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          enum:
          - claimed
        seat:
          type: integer
      required:
      - at
      - by
      - events
      - seat
      - seq
      - type
      description: The last player claimed the win, since all the others had left.
    Entry:
      oneOf:
      - $ref: '#/components/schemas/CreatedEntry'
      - $ref: '#/components/schemas/JoinedEntry'
      - $ref: '#/components/schemas/LeftEntry'
      - $ref: '#/components/schemas/CancelledEntry'
      - $ref: '#/components/schemas/StartedEntry'
      - $ref: '#/components/schemas/ForkedEntry'
      - $ref: '#/components/schemas/ImportedEntry'
      - $ref: '#/components/schemas/MoveEntry'
      - $ref: '#/components/schemas/HintedEntry'
      - $ref: '#/components/schemas/ResolvedEntry'
      - $ref: '#/components/schemas/ResignedEntry'
      - $ref: '#/components/schemas/ClockExtendedEntry'
      - $ref: '#/components/schemas/TimeGivenEntry'
      - $ref: '#/components/schemas/HolidayEntry'
      - $ref: '#/components/schemas/PauseAskedEntry'
      - $ref: '#/components/schemas/PausedEntry'
      - $ref: '#/components/schemas/ResumedEntry'
      - $ref: '#/components/schemas/ClaimedEntry'
      - $ref: '#/components/schemas/UnknownEntry'
      discriminator:
        propertyName: type
        mapping:
          created: '#/components/schemas/CreatedEntry'
          joined: '#/components/schemas/JoinedEntry'
          left: '#/components/schemas/LeftEntry'
          cancelled: '#/components/schemas/CancelledEntry'
          started: '#/components/schemas/StartedEntry'
          forked: '#/components/schemas/ForkedEntry'
          imported: '#/components/schemas/ImportedEntry'
          move: '#/components/schemas/MoveEntry'
          hinted: '#/components/schemas/HintedEntry'
          resolved: '#/components/schemas/ResolvedEntry'
          resigned: '#/components/schemas/ResignedEntry'
          clock_extended: '#/components/schemas/ClockExtendedEntry'
          time_given: '#/components/schemas/TimeGivenEntry'
          holiday: '#/components/schemas/HolidayEntry'
          pause_asked: '#/components/schemas/PauseAskedEntry'
          paused: '#/components/schemas/PausedEntry'
          resumed: '#/components/schemas/ResumedEntry'
          claimed: '#/components/schemas/ClaimedEntry'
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
          description: Send it as `after` for the next page. Null if there is no more yet.
      required:
      - items
      - next
    EntryMessage:
      type: object
      properties:
        id:
          type: string
          description: The entry's `seq`.
          examples:
          - '41'
        data:
          type: string
          description: An `Entry`, as JSON.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/Entry'
        retry:
          type: integer
          description: Milliseconds to wait before reconnecting.
          examples:
          - 1000
      description: One message of the event stream. Only the first, which sets `retry`, has no entry.
    Ticket:
      type: object
      properties:
        ticket:
          type: string
        url:
          type: string
          description: Give it to `EventSource`.
          examples:
          - /v1/games/k3v8d0q5n2ra/events?ticket=hT2w
        expires_at:
          type: string
          description: A stream that is open stays open.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - expires_at
      - ticket
      - url
    CardScore:
      type: object
      properties:
        card:
          type: string
          examples:
          - mining-league
        vp:
          type: integer
          description: As printed.
          examples:
          - 0
        bonus:
          type: integer
          description: Its end bonus.
          examples:
          - 7
      required:
      - bonus
      - card
      - vp
    Breakdown:
      type: object
      properties:
        seat:
          type: integer
        chips:
          type: integer
        cards:
          type: array
          description: In the order placed.
          items:
            $ref: '#/components/schemas/CardScore'
        goals:
          type: array
          description: The ids of those that it holds. Only in a game with goals.
          items:
            type: string
        goal_vp:
          type: integer
          description: With the VP for sharing a lead. Only in a game with goals.
        prestige:
          type: integer
          description: Only in a game with prestige.
      required:
      - cards
      - chips
      - seat
      description: A seat's score is its chips, every card's `vp` and `bonus`, and any `goal_vp` and `prestige`.
    Replay:
      type: object
      properties:
        format:
          type: string
          enum:
          - rftg-replay
        version:
          type: integer
          description: 2 if the log holds something that release 0.1 lacks, such as a title or a hint.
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
          description: 64 hex digits. Null until the game is over, and in one seat's view.
        seen_by:
          type:
          - integer
          - 'null'
          description: The seat whose view this is, if it is one seat's.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        breakdown:
          type:
          - array
          - 'null'
          description: By seat, once the game has finished.
          items:
            $ref: '#/components/schemas/Breakdown'
        cursor:
          type: string
          description: 'In a bulk export: send it as `cursor` to go on after this line.'
      required:
      - breakdown
      - commitment
      - entries
      - format
      - game
      - result
      - seed
      - seen_by
      - version
    NewFork:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
          default: null
          maxLength: 60
          description: One line.
          examples:
          - Friday night
        seats:
          type: array
          minItems: 2
          maxItems: 6
          description: In seat order. The creator needs none. The base game has up to 4, and an expansion up to 5 or 6.
          items:
            $ref: '#/components/schemas/NewSeat'
        clock:
          description: 'Null for none. If left out: 1 hour if the game is rated among bots, or else 3 days if two accounts
            play.'
          anyOf:
          - $ref: '#/components/schemas/NewClock'
          - type: 'null'
        at:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The `seq` of the position to start from.
        reshuffle:
          type: boolean
          default: false
          description: Shuffle the cards that nobody had seen anew, instead of keeping the deck.
      required:
      - at
      - seats
      additionalProperties: false
    CardRates:
      type: object
      properties:
        played:
          type: integer
          description: The seats that got the card in this way.
        won:
          type: integer
          description: Of those, the ones that won, alone or shared.
        play_rate:
          type:
          - number
          - 'null'
          description: '`played` over the card''s `seats`.'
        win_rate:
          type:
          - number
          - 'null'
          description: '`won` over `played`.'
      required:
      - play_rate
      - played
      - win_rate
      - won
    CardStatistic:
      type: object
      properties:
        card:
          type: string
          examples:
          - gem-world
        seats:
          type: integer
          description: Seats in games whose deck held the card.
        played:
          type: integer
          description: Of those, the ones that placed it.
        won:
          type: integer
          description: Of those, the ones that won, alone or shared.
        play_rate:
          type:
          - number
          - 'null'
          description: '`played` over `seats`.'
        win_rate:
          type:
          - number
          - 'null'
          description: '`won` over `played`.'
        as_start_world:
          description: Only the seats that began with it.
          $ref: '#/components/schemas/CardRates'
        placed_later:
          description: Only the seats that placed it during play.
          $ref: '#/components/schemas/CardRates'
      required:
      - as_start_world
      - card
      - placed_later
      - play_rate
      - played
      - seats
      - win_rate
      - won
    CardStatistics:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CardStatistic'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
        games:
          type: integer
          description: How many games are counted.
        complete:
          type: boolean
          description: False after an upgrade, while earlier games are still being counted by player and by start world.
      required:
      - complete
      - games
      - items
      - next
    Chances:
      type: object
      properties:
        seq:
          type: integer
          description: The position is the one after this entry.
          examples:
          - 41
        round:
          type: integer
          examples:
          - 3
        chances:
          type: array
          description: Of winning, by seat.
          examples:
          - - 0.62
            - 0.38
          items:
            type: number
      required:
      - chances
      - round
      - seq
    Decision:
      type: object
      properties:
        seq:
          type: integer
          description: Of the move's entry.
          examples:
          - 42
        seat:
          type: integer
        round:
          type: integer
          examples:
          - 3
        kind:
          description: Of the prompt.
          anyOf:
          - $ref: '#/components/schemas/PromptKind'
          - $ref: '#/components/schemas/Phase'
          - type: string
        move:
          description: As played.
          $ref: '#/components/schemas/Move'
        preferred:
          description: What the `hard` bot would play, from what the seat could see.
          $ref: '#/components/schemas/Move'
        cost:
          type: number
          description: The chance of winning that the played move gave up, from 0 to 1.
          examples:
          - 0.04
      required:
      - cost
      - kind
      - move
      - preferred
      - round
      - seat
      - seq
    Analysis:
      type: object
      properties:
        status:
          anyOf:
          - $ref: '#/components/schemas/AnalysisStatus'
          - type: string
        chances:
          type:
          - array
          - 'null'
          description: Once done.
          items:
            $ref: '#/components/schemas/Chances'
        decisions:
          type:
          - array
          - 'null'
          description: Once done. Forced steps are left out, and so are moves before `branched_at`.
          items:
            $ref: '#/components/schemas/Decision'
      required:
      - chances
      - decisions
      - status
    Message:
      type: object
      properties:
        number:
          type: integer
          description: Counts from 1. A list skips the numbers of hidden messages.
          examples:
          - 1
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        player:
          type:
          - string
          - 'null'
          description: Null if the account was deleted.
          examples:
          - ada
        player_id:
          type: string
        bot_account:
          type: boolean
          description: Whether a bot account wrote it.
        text:
          type: string
          description: 'Plain text: never show it as markup.'
          examples:
          - Good luck!
      required:
      - at
      - bot_account
      - number
      - player
      - player_id
      - text
    MessageList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Message'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the next page.
      required:
      - items
      - next
    NewMessage:
      type: object
      properties:
        text:
          type: string
          description: 1 to 500 characters.
      required:
      - text
      additionalProperties: false
    Entrant:
      type: object
      properties:
        entrant:
          type: string
          description: A player's id, or a built-in level such as `bot:normal`.
          examples:
          - 7gq2m4xw9c1d
        player:
          type:
          - string
          - 'null'
          description: The player's name. Null for a level, and for a deleted account.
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
          description: The built-in level, if it is one.
        bot_account:
          type: boolean
      required:
      - bot
      - bot_account
      - entrant
      - player
      - player_id
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
          examples:
          - w5t1c8h3m0qz
        seq:
          type: integer
          description: Of the history's last entry.
          examples:
          - 14
        name:
          type: string
          examples:
          - Autumn league
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        cancelled_because:
          anyOf:
          - $ref: '#/components/schemas/TournamentCancelReason'
          - type: string
          - type: 'null'
        format:
          anyOf:
          - $ref: '#/components/schemas/TournamentFormat'
          - type: string
        table_size:
          type: integer
          examples:
          - 2
        round:
          type: integer
          description: The latest round that is paired, or 0.
          examples:
          - 1
        total_rounds:
          type:
          - integer
          - 'null'
          description: Null until it is known. Withdrawals can end a tournament sooner.
          examples:
          - 9
        options:
          $ref: '#/components/schemas/GameOptions'
        clock:
          $ref: '#/components/schemas/Clock'
        visibility:
          type: string
          enum:
          - public
          - private
        rated:
          type: boolean
          description: Whether its games are rated, where their seats allow that.
        allow_bots:
          type: boolean
        organiser:
          type:
          - string
          - 'null'
          description: A name. Null if the account was deleted.
          examples:
          - grace
        organiser_id:
          type: string
          examples:
          - 2c9x7m1d4gqw
        entrants:
          type: integer
          description: How many there are.
          examples:
          - 10
        winners:
          type: array
          description: Empty until it has finished.
          items:
            $ref: '#/components/schemas/Entrant'
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        started_at:
          type:
          - string
          - 'null'
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        expires_at:
          type:
          - string
          - 'null'
          description: When it will be cancelled if it has not started.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - allow_bots
      - cancelled_because
      - clock
      - created_at
      - ended_at
      - entrants
      - expires_at
      - format
      - id
      - name
      - options
      - organiser
      - organiser_id
      - rated
      - round
      - seq
      - started_at
      - status
      - table_size
      - total_rounds
      - visibility
      - winners
    TournamentList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    NewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: One line.
          examples:
          - Autumn league
        format:
          type: string
          enum:
          - round_robin
          - swiss
          - knockout
        table_size:
          type: integer
          default: 2
          minimum: 2
          maximum: 4
          description: A round robin has 2.
        rounds:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 50
          description: For `swiss` only. If left out, it follows from the number of entrants.
        options:
          description: They must allow every table from 2 seats to `table_size`.
          $ref: '#/components/schemas/NewOptions'
        clock:
          description: 'If left out: 3 days a move.'
          $ref: '#/components/schemas/NewClock'
        visibility:
          type: string
          default: public
          enum:
          - public
          - private
          description: A public tournament can be read without a token.
        rated:
          type: boolean
          description: 'If left out: true if the tournament is public. A private one cannot be rated.'
        allow_bots:
          type: boolean
          default: false
          description: Whether bot accounts and built-in levels can enter.
      required:
      - format
      - name
      additionalProperties: false
    TournamentYou:
      type: object
      properties:
        entrant:
          type:
          - string
          - 'null'
          description: Your id, if you have entered.
          examples:
          - 7gq2m4xw9c1d
        organiser:
          type: boolean
      required:
      - entrant
      - organiser
    TournamentStanding:
      type: object
      properties:
        entrant:
          type: string
          description: A player's id, or a built-in level such as `bot:normal`.
          examples:
          - 7gq2m4xw9c1d
        player:
          type:
          - string
          - 'null'
          description: The player's name. Null for a level, and for a deleted account.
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
          description: The built-in level, if it is one.
        bot_account:
          type: boolean
        rank:
          type: integer
          description: Entrants whom nothing parts share a rank.
          examples:
          - 1
        seed:
          type:
          - integer
          - 'null'
          description: From 1, by rating at the start. Null until then.
          examples:
          - 3
        status:
          description: Only a knockout has `eliminated`.
          anyOf:
          - $ref: '#/components/schemas/EntrantStatus'
          - type: string
        points:
          type: number
          description: A table gives the share of one's rivals beaten, a tie counting half.
          examples:
          - 2.5
        played:
          type: integer
          description: Tables that are decided, with awards and walkovers.
          examples:
          - 3
        wins:
          type: integer
          description: First places that were not shared.
          examples:
          - 2
        draws:
          type: integer
          description: First places that were shared.
          examples:
          - 1
        losses:
          type: integer
          examples:
          - 0
        byes:
          type: integer
          examples:
          - 0
        round_reached:
          type: integer
          examples:
          - 3
        opponents_points:
          type: number
          description: For each table, the mean points of the rivals there; summed.
          examples:
          - 4
        beaten_points:
          type: number
          description: Each rival's points, times the points taken from that rival; summed.
          examples:
          - 3.25
        head_to_head:
          type: number
          description: The points taken from rivals who have the same points.
          examples:
          - 1
        vp_margin:
          type: integer
          description: The lead over the best rival, summed over the games that were played.
          examples:
          - 12
      required:
      - beaten_points
      - bot
      - bot_account
      - byes
      - draws
      - entrant
      - head_to_head
      - losses
      - opponents_points
      - played
      - player
      - player_id
      - points
      - rank
      - round_reached
      - seed
      - status
      - vp_margin
      - wins
    BracketBye:
      type: object
      properties:
        entrant:
          type: string
          description: A player's id, or a built-in level such as `bot:normal`.
          examples:
          - 7gq2m4xw9c1d
        number:
          type: integer
          description: Of the table that the bye stands in for.
          examples:
          - 1
        next_table:
          type:
          - integer
          - 'null'
          description: The table of the next round that it leads to.
          examples:
          - 1
      required:
      - entrant
      - next_table
      - number
    TournamentSeat:
      type: object
      properties:
        entrant:
          type: string
          description: A player's id, or a built-in level such as `bot:normal`.
          examples:
          - 7gq2m4xw9c1d
        player:
          type:
          - string
          - 'null'
          description: The player's name. Null for a level, and for a deleted account.
          examples:
          - ada
        place:
          type:
          - integer
          - 'null'
          description: From 1. Null until the table is decided.
          examples:
          - 1
        points:
          type:
          - number
          - 'null'
          description: Null until the table is decided.
          examples:
          - 1
        vp:
          type:
          - integer
          - 'null'
          description: Only if the outcome is `played`.
          examples:
          - 31
        advances:
          type: boolean
          description: Whether the entrant won this table of a knockout.
      required:
      - advances
      - entrant
      - place
      - player
      - points
      - vp
    TournamentTable:
      type: object
      properties:
        number:
          type: integer
          description: From 1. In a knockout, a bye leaves a gap.
          examples:
          - 1
        game:
          type:
          - string
          - 'null'
          description: Null for a walkover that was known when the round was paired.
          examples:
          - k3v8d0q5n2ra
        outcome:
          description: Null until the table is decided. A cancelled game is `void`.
          anyOf:
          - $ref: '#/components/schemas/TableOutcome'
          - type: string
          - type: 'null'
        next_table:
          type:
          - integer
          - 'null'
          description: In a knockout, the table of the next round that the winner goes to.
          examples:
          - 1
        seats:
          type: array
          description: In the game's order.
          items:
            $ref: '#/components/schemas/TournamentSeat'
      required:
      - game
      - next_table
      - number
      - outcome
      - seats
    TournamentRound:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
          examples:
          - 1
        games:
          type: array
          description: The ids of its games.
          examples:
          - - k3v8d0q5n2ra
          items:
            type: string
        byes:
          type: array
          description: The entrants who sit it out.
          examples:
          - []
          items:
            type: string
        bracket_byes:
          type: array
          description: In a knockout, where each bye stands in the bracket.
          items:
            $ref: '#/components/schemas/BracketBye'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
      required:
      - bracket_byes
      - byes
      - games
      - number
      - tables
    Tournament:
      type: object
      properties:
        id:
          type: string
          examples:
          - w5t1c8h3m0qz
        seq:
          type: integer
          description: Of the history's last entry.
          examples:
          - 14
        name:
          type: string
          examples:
          - Autumn league
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        cancelled_because:
          anyOf:
          - $ref: '#/components/schemas/TournamentCancelReason'
          - type: string
          - type: 'null'
        format:
          anyOf:
          - $ref: '#/components/schemas/TournamentFormat'
          - type: string
        table_size:
          type: integer
          examples:
          - 2
        round:
          type: integer
          description: The latest round that is paired, or 0.
          examples:
          - 1
        total_rounds:
          type:
          - integer
          - 'null'
          description: Null until it is known. Withdrawals can end a tournament sooner.
          examples:
          - 9
        options:
          $ref: '#/components/schemas/GameOptions'
        clock:
          $ref: '#/components/schemas/Clock'
        visibility:
          type: string
          enum:
          - public
          - private
        rated:
          type: boolean
          description: Whether its games are rated, where their seats allow that.
        allow_bots:
          type: boolean
        organiser:
          type:
          - string
          - 'null'
          description: A name. Null if the account was deleted.
          examples:
          - grace
        organiser_id:
          type: string
          examples:
          - 2c9x7m1d4gqw
        entrants:
          type: integer
          description: How many there are.
          examples:
          - 10
        winners:
          type: array
          description: Empty until it has finished.
          items:
            $ref: '#/components/schemas/Entrant'
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        started_at:
          type:
          - string
          - 'null'
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        expires_at:
          type:
          - string
          - 'null'
          description: When it will be cancelled if it has not started.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        key:
          type:
          - string
          - 'null'
          description: Of a private tournament, for its organiser and entrants. It lets others read and join.
        you:
          description: Null without a token.
          anyOf:
          - $ref: '#/components/schemas/TournamentYou'
          - type: 'null'
        tie_breaks:
          type: array
          description: The fields of the standings that break ties, in order.
          examples:
          - - head_to_head
          items:
            type: string
        standings:
          type: array
          description: By rank. Before the start, in order of joining.
          items:
            $ref: '#/components/schemas/TournamentStanding'
        rounds:
          type: array
          description: Those that are paired.
          items:
            $ref: '#/components/schemas/TournamentRound'
      required:
      - allow_bots
      - cancelled_because
      - clock
      - created_at
      - ended_at
      - entrants
      - expires_at
      - format
      - id
      - key
      - name
      - options
      - organiser
      - organiser_id
      - rated
      - round
      - rounds
      - seq
      - standings
      - started_at
      - status
      - table_size
      - tie_breaks
      - total_rounds
      - visibility
      - winners
      - you
    NewEntrant:
      type: object
      properties:
        level:
          type: string
          enum:
          - easy
          - casual
          - normal
          - hard
          - random
          description: The organiser enters this built-in level, and not themselves.
      additionalProperties: false
    PairedTable:
      type: object
      properties:
        number:
          type: integer
          examples:
          - 1
        game:
          type:
          - string
          - 'null'
          examples:
          - k3v8d0q5n2ra
        entrants:
          type: array
          description: By seat.
          items:
            type: string
      required:
      - entrants
      - game
      - number
    HistoryEntry:
      type: object
      properties:
        seq:
          type: integer
          description: From 1.
          examples:
          - 14
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        type:
          anyOf:
          - $ref: '#/components/schemas/HistoryType'
          - type: string
        names:
          type: object
          description: The names of the players in this entry, by id.
          additionalProperties:
            type: string
        organiser_id:
          type: string
          description: '`created`.'
        name:
          type: string
          description: '`created`.'
        format:
          description: '`created`.'
          anyOf:
          - $ref: '#/components/schemas/TournamentFormat'
          - type: string
        table_size:
          type: integer
          description: '`created`.'
        rounds:
          type:
          - integer
          - 'null'
          description: '`created`.'
        options:
          description: '`created`.'
          $ref: '#/components/schemas/GameOptions'
        clock:
          description: '`created`.'
          $ref: '#/components/schemas/Clock'
        visibility:
          type: string
          enum:
          - public
          - private
          description: '`created`.'
        rated:
          type: boolean
          description: '`created`.'
        allow_bots:
          type: boolean
          description: '`created`.'
        entrant:
          type: string
          description: '`joined`, `left`, `withdrew`, `removed` and `extended`.'
        player:
          type:
          - string
          - 'null'
          description: The name of `entrant`.
        bot_account:
          type: boolean
          description: '`joined`.'
        seed:
          type: string
          description: '`started`. It decides every lot, and no deal.'
        seeding:
          type: array
          description: '`started`. The entrants, the best seed first.'
          items:
            type: string
        total_rounds:
          type: integer
          description: '`started`.'
        round:
          type: integer
          description: '`paired`, `result`, `awarded` and `extended`.'
        tables:
          type: array
          description: '`paired`.'
          items:
            $ref: '#/components/schemas/PairedTable'
        byes:
          type: array
          description: '`paired`.'
          items:
            type: string
        table:
          type: integer
          description: '`result`, `awarded` and `extended`.'
        game:
          type: string
          description: '`result`, `awarded` and `extended`.'
        entrants:
          type: array
          description: '`result`. By seat.'
          items:
            type: string
        places:
          type: array
          description: '`result`. By seat, and null for one who scores nothing.'
          items:
            type:
            - integer
            - 'null'
        vp:
          type:
          - array
          - 'null'
          description: '`result`. By seat, or null if the game was cancelled.'
          items:
            type: integer
        winners:
          type: array
          description: Of the table in `awarded`, and of the tournament in `finished`.
          items:
            type: string
        walkover:
          type: boolean
          description: '`awarded`.'
        tournament_winners:
          type: array
          description: '`awarded`, after the finish.'
          items:
            type: string
        seconds:
          type: integer
          description: '`extended`.'
        because:
          description: '`cancelled`.'
          anyOf:
          - $ref: '#/components/schemas/TournamentCancelReason'
          - type: string
        reason:
          type:
          - string
          - 'null'
          description: The organiser's own words, in a ruling.
      required:
      - at
      - names
      - seq
      - type
      description: This is one thing that happened in a tournament. Each optional field says which types have it.
    History:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HistoryEntry'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    NewRemoval:
      type: object
      properties:
        reason:
          type:
          - string
          - 'null'
          default: null
          maxLength: 200
          description: One line, for the history.
        entrant:
          type: string
          minLength: 1
          maxLength: 200
          description: An entrant's id, or a player's name.
          examples:
          - ada
      required:
      - entrant
      additionalProperties: false
    NewAward:
      type: object
      properties:
        reason:
          type:
          - string
          - 'null'
          default: null
          maxLength: 200
          description: One line, for the history.
        game:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of one of the tournament's games.
          examples:
          - k3v8d0q5n2ra
        winners:
          type: array
          maxItems: 4
          description: With none, nobody scores. Several share the first place.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: An entrant's id, or a player's name.
            examples:
            - ada
        walkover:
          type: boolean
          default: false
          description: Whether the table's outcome is called `walkover`, and not `awarded`.
      required:
      - game
      - winners
      additionalProperties: false
    NewTournamentExtension:
      type: object
      properties:
        reason:
          type:
          - string
          - 'null'
          default: null
          maxLength: 200
          description: One line, for the history.
        game:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of one of the tournament's games.
          examples:
          - k3v8d0q5n2ra
        entrant:
          type: string
          minLength: 1
          maxLength: 200
          description: An entrant's id, or a player's name.
          examples:
          - ada
        seconds:
          type: integer
          minimum: 1
          maximum: 1209600
          description: How far to put the deadline back.
          examples:
          - 3600
      required:
      - entrant
      - game
      - seconds
      additionalProperties: false
    NewRuling:
      type: object
      properties:
        reason:
          type:
          - string
          - 'null'
          default: null
          maxLength: 200
          description: One line, for the history.
      additionalProperties: false
    Hook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
          examples:
          - https://hook.invalid/rftg
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/NoticeType'
            - type: string
        format:
          anyOf:
          - $ref: '#/components/schemas/HookFormat'
          - type: string
        game:
          type:
          - string
          - 'null'
        tournament:
          type:
          - string
          - 'null'
        language:
          description: Of chat messages, from `Accept-Language` when the hook was made.
          anyOf:
          - $ref: '#/components/schemas/Language'
          - type: string
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        enabled:
          type: boolean
          description: A hook that is not enabled is sent nothing.
        disabled_reason:
          description: '`gone`: the receiver answered 410. `not_found`: Discord or Slack answered 404. `by_owner`: you turned
            it off.'
          anyOf:
          - $ref: '#/components/schemas/DisabledReason'
          - type: string
          - type: 'null'
        disabled_at:
          type:
          - string
          - 'null'
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - created_at
      - disabled_at
      - disabled_reason
      - enabled
      - events
      - format
      - game
      - id
      - language
      - tournament
      - url
    HookList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Hook'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    NewHook:
      type: object
      properties:
        url:
          type: string
          format: url
          maxLength: 2000
        events:
          type: array
          default:
          - turn
          - invited
          - deadline_near
          - game_over
          minItems: 1
          maxItems: 20
          description: 'A hook with a `tournament` has its own, and by default all of them: pairings, result, entrant_out,
            standings, tournament_over.'
          items:
            type: string
            enum:
            - turn
            - invited
            - deadline_near
            - game_over
            - pairings
            - result
            - entrant_out
            - standings
            - tournament_over
        format:
          type: string
          default: json
          enum:
          - json
          - discord
          - slack
          description: '`json` is a `Notice` or a `TournamentNotice`. Others are chat.'
        game:
          type:
          - string
          - 'null'
          default: null
          description: 'A game that you created, to hear of all its seats. Without it: you, in every game.'
        tournament:
          type:
          - string
          - 'null'
          default: null
          description: 'In place of `game`: a tournament that you organise.'
      required:
      - url
      additionalProperties: false
    CreatedHook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
          examples:
          - https://hook.invalid/rftg
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/NoticeType'
            - type: string
        format:
          anyOf:
          - $ref: '#/components/schemas/HookFormat'
          - type: string
        game:
          type:
          - string
          - 'null'
        tournament:
          type:
          - string
          - 'null'
        language:
          description: Of chat messages, from `Accept-Language` when the hook was made.
          anyOf:
          - $ref: '#/components/schemas/Language'
          - type: string
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        enabled:
          type: boolean
          description: A hook that is not enabled is sent nothing.
        disabled_reason:
          description: '`gone`: the receiver answered 410. `not_found`: Discord or Slack answered 404. `by_owner`: you turned
            it off.'
          anyOf:
          - $ref: '#/components/schemas/DisabledReason'
          - type: string
          - type: 'null'
        disabled_at:
          type:
          - string
          - 'null'
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        secret:
          type: string
          description: For any Standard Webhooks library to verify with. Only a retry shows it again.
          examples:
          - whsec_c2VjcmV0
      required:
      - created_at
      - disabled_at
      - disabled_reason
      - enabled
      - events
      - format
      - game
      - id
      - language
      - secret
      - tournament
      - url
    HookChange:
      type: object
      properties:
        enabled:
          type: boolean
          description: Whether the hook is sent notices.
      required:
      - enabled
      additionalProperties: false
    DeliveryAttempt:
      type: object
      properties:
        id:
          type: string
          description: The `webhook-id`, the same in every attempt.
        type:
          anyOf:
          - $ref: '#/components/schemas/NoticeType'
          - type: string
        game:
          type:
          - string
          - 'null'
          description: Null only on a tournament's hook, unless the notice is one game's result.
        tournament:
          type:
          - string
          - 'null'
          description: Null except on a tournament's hook.
        at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        attempt:
          type: integer
          description: From 1.
          examples:
          - 1
        delivered:
          type: boolean
        status:
          type:
          - integer
          - 'null'
          description: Of the receiver's answer.
          examples:
          - 200
        error:
          type:
          - string
          - 'null'
        retry_at:
          type:
          - string
          - 'null'
          description: When it will be tried again, if it is still true then.
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - at
      - attempt
      - delivered
      - error
      - game
      - id
      - retry_at
      - status
      - tournament
      - type
    DeliveryList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/DeliveryAttempt'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    PushKey:
      type: object
      properties:
        public_key:
          type: string
          description: In base64url. Give it to `pushManager.subscribe` as the `applicationServerKey`.
      required:
      - public_key
    Subscription:
      type: object
      properties:
        id:
          type: string
        endpoint:
          type: string
          examples:
          - https://push.invalid/send/c2VjcmV0
        language:
          description: Of its messages, from `Accept-Language` when it was last subscribed.
          anyOf:
          - $ref: '#/components/schemas/Language'
          - type: string
        created_at:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
      required:
      - created_at
      - endpoint
      - id
      - language
    SubscriptionList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Subscription'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    BrowserKeys:
      type: object
      properties:
        p256dh:
          type: string
          maxLength: 100
          description: The browser's public key, in base64url.
        auth:
          type: string
          maxLength: 100
          description: The browser's secret, in base64url.
      required:
      - auth
      - p256dh
      additionalProperties: false
    NewSubscription:
      type: object
      properties:
        endpoint:
          type: string
          format: url
          maxLength: 2000
        expirationTime:
          type:
          - number
          - 'null'
          default: null
          description: Ignored. The push service says when a subscription has ended.
        keys:
          $ref: '#/components/schemas/BrowserKeys'
      required:
      - endpoint
      - keys
      additionalProperties: false
      description: This is what a browser's `PushSubscription.toJSON()` gives.
    Gain:
      type: object
      properties:
        amount:
          type: integer
        cards:
          type: integer
        vp:
          type: integer
        prestige:
          type: integer
        discard:
          type: integer
      required:
      - amount
      - cards
      - discard
      - prestige
      - vp
    Match:
      type: object
      properties:
        card_type:
          anyOf:
          - $ref: '#/components/schemas/CardType'
          - type: string
          - type: 'null'
        military:
          type:
          - boolean
          - 'null'
        kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        goods:
          anyOf:
          - $ref: '#/components/schemas/GoodSource'
          - type: string
          - type: 'null'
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
        except_kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        min_cost:
          type:
          - integer
          - 'null'
        max_cost:
          type:
          - integer
          - 'null'
      required:
      - card
      - card_type
      - cost
      - except_kind
      - goods
      - keyword
      - kind
      - max_cost
      - military
      - min_cost
      - power_phase
      description: A match selects the cards that meet every condition given.
    Count:
      type: object
      properties:
        cards:
          $ref: '#/components/schemas/Match'
        among:
          anyOf:
          - $ref: '#/components/schemas/CountedAmong'
          - type: string
        how:
          anyOf:
          - $ref: '#/components/schemas/CountedHow'
          - type: string
        every:
          type: integer
      required:
      - among
      - cards
      - every
      - how
      description: 'A count says how many times a power gives its gain.


        `each` counts once for `every` so many cards. `any` counts once if there is one, and `most` once if there are more

        than each other player has. `kinds` counts the different kinds.'
    Price:
      type: object
      properties:
        discard_self:
          type: boolean
        hand:
          type: integer
        goods:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/GoodKind'
            - type: string
        prestige:
          type: integer
        take:
          anyOf:
          - $ref: '#/components/schemas/Take'
          - type: string
      required:
      - discard_self
      - goods
      - hand
      - prestige
      - take
      description: 'A price is what the player gives up to use a power.


        With `take` of `up_to` or `each_kind`, the gain is for each good or card. `different` needs no two goods of one

        kind. `all` takes every good, and gains for each but the first.'
    Parts:
      type: object
      properties:
        when:
          description: The moment at which it acts.
          anyOf:
          - $ref: '#/components/schemas/Moment'
          - type: string
        gain:
          description: '`amount` is of what `when` names, such as military or a discount. `discard` follows the draw of `cards`.'
          $ref: '#/components/schemas/Gain'
        'on':
          description: The card being placed or attacked, or the world of the good. Null for any.
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        per:
          description: How many times it gives its gain. Null for once.
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
        price:
          description: Null if it costs nothing.
          anyOf:
          - $ref: '#/components/schemas/Price'
          - type: 'null'
        this_world:
          type:
          - boolean
          - 'null'
          description: True if it applies to its own card alone, and false if to all but that.
        trade_powers:
          type: boolean
          description: Whether trade powers apply to its sale.
        owner_has:
          description: The owner of a takeover's target must have such a card.
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        owner_military:
          type: boolean
          description: Whether the owner of a takeover's target must have military above 0.
        destroys:
          type: boolean
          description: Whether its takeover destroys the target.
        in_takeovers:
          type: boolean
          description: Whether it also opens worlds to a takeover.
      required:
      - destroys
      - gain
      - in_takeovers
      - 'on'
      - owner_has
      - owner_military
      - per
      - price
      - this_world
      - trade_powers
      - when
      description: What a power does, in one form for every type of power.
    OpeningDiscardPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - opening_discard
        phase:
          type: string
          enum:
          - setup
        text:
          type: string
        cards:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - phase
      - text
      - type
    OpeningSavePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - opening_save
        phase:
          type: string
          enum:
          - setup
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    ChooseLatePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - choose_late
        phase:
          type: string
          enum:
          - action
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    DiscardForPrestigePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - discard_for_prestige
        phase:
          type: string
          enum:
          - explore
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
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
        per:
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - per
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - phase
      - text
      - type
    MixPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - mix
        phase:
          type: string
          enum:
          - explore
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
        price:
          anyOf:
          - $ref: '#/components/schemas/Price'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - parts
      - phase
      - price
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
        discard:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - discard
      - parts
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
        prestige:
          type: integer
        'on':
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - 'on'
      - parts
      - phase
      - prestige
      - text
      - type
    SaveOnDevelopPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - save_on_develop
        phase:
          type: string
          enum:
          - develop
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        price:
          anyOf:
          - $ref: '#/components/schemas/Price'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - kind
      - parts
      - phase
      - price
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        keyword:
          type:
          - string
          - 'null'
        per:
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
        price:
          anyOf:
          - $ref: '#/components/schemas/Price'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - keyword
      - kind
      - parts
      - per
      - phase
      - price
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - parts
      - phase
      - text
      - type
    HandMilitaryPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - hand_military
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        cards:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - except_kind
      - parts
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        keyword:
          type:
          - string
          - 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - discount
      - except_kind
      - keyword
      - parts
      - phase
      - text
      - type
    PayForKindPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - pay_for_kind
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - kind
      - parts
      - phase
      - text
      - type
    BuyDiscountPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - buy_discount
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        amount:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - parts
      - phase
      - text
      - type
    ConquerPeacefulPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - conquer_peaceful
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        discount:
          type: integer
        prestige:
          type: integer
        in_takeovers:
          type: boolean
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - discount
      - in_takeovers
      - parts
      - phase
      - prestige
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
        discard:
          type: integer
        prestige:
          type: integer
        'on':
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - discard
      - 'on'
      - parts
      - phase
      - prestige
      - text
      - type
    PrestigeForBuyingPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - prestige_for_buying
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    GoodOnPlacingPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - good_on_placing
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    StockPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - stock
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    SaveOnSettlePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - save_on_settle
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    PlaceSecondPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - place_second
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    ConquerSecondPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - conquer_second
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    ConquerWithLeftoverPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - conquer_with_leftover
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    PlaceFreePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - place_free
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        except_kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - except_kind
      - parts
      - phase
      - text
      - type
    FlipPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - flip
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    UpgradePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - upgrade
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        amount:
          type: integer
        prestige:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - parts
      - phase
      - prestige
      - text
      - type
    TakeoverPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - takeover
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        'on':
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        owner_has:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        owner_military:
          type: boolean
        price:
          anyOf:
          - $ref: '#/components/schemas/Price'
          - type: 'null'
        amount:
          type: integer
        per:
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
        prestige:
          type: integer
        destroys:
          type: boolean
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - destroys
      - 'on'
      - owner_has
      - owner_military
      - parts
      - per
      - phase
      - prestige
      - price
      - text
      - type
    DefensePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - defense
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        amount:
          type: integer
        per:
          $ref: '#/components/schemas/Count'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - amount
      - parts
      - per
      - phase
      - text
      - type
    PreventPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - prevent
        phase:
          type: string
          enum:
          - settle
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        this_world:
          type: boolean
        per:
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - kind
      - parts
      - per
      - phase
      - text
      - this_world
      - type
    NoTradePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - no_trade
        phase:
          type: string
          enum:
          - trade
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        prestige:
          type: integer
        this_world:
          type: boolean
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - goods
      - kind
      - parts
      - phase
      - prestige
      - text
      - this_world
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        prestige:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - goods
      - kind
      - parts
      - phase
      - prestige
      - text
      - type
      - vp
    ConsumeSetPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_set
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        kinds:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/GoodKind'
            - type: string
        vp:
          type: integer
        cards:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - kinds
      - parts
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - goods
      - parts
      - phase
      - text
      - type
      - vp
    ConsumeEachKindPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_each_kind
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        vp:
          type: integer
        cards:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - phase
      - text
      - type
    GainVpPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - gain_vp
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        vp:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
      - vp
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    AntePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - ante
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
        draw:
          type: integer
        prestige:
          type: integer
        exactly:
          type: boolean
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - draw
      - exactly
      - parts
      - phase
      - prestige
      - text
      - type
      - vp
    ConsumePrestigePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - consume_prestige
        phase:
          type: string
          enum:
          - consume
        text:
          type: string
        vp:
          type: integer
        cards:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - phase
      - text
      - type
      - vp
    GatherPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - gather
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - kind
      - parts
      - phase
      - text
      - type
    TakeSavedPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - take_saved
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        other_world:
          type: boolean
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - kind
      - other_world
      - parts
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
        kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - kind
      - parts
      - phase
      - text
      - type
    PaidProductionPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - paid_production
        phase:
          type: string
          enum:
          - produce
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
        prestige:
          type: integer
        per:
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - per
      - phase
      - prestige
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - kind
      - parts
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
        prestige:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - phase
      - prestige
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        every:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - every
      - kind
      - parts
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
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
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
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - kind
      - parts
      - phase
      - text
      - type
    HandLimitPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - hand_limit
        phase:
          type: string
          enum:
          - hand-limit
        text:
          type: string
        cards:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - phase
      - text
      - type
    SalvagePower:
      type: object
      properties:
        type:
          type: string
          enum:
          - salvage
        phase:
          type: string
          enum:
          - hand-limit
        text:
          type: string
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - parts
      - phase
      - text
      - type
    TableauLimitPower:
      type: object
      properties:
        type:
          type: string
          enum:
          - tableau_limit
        phase:
          type: string
          enum:
          - hand-limit
        text:
          type: string
        cards:
          type: integer
        parts:
          $ref: '#/components/schemas/Parts'
      required:
      - cards
      - parts
      - phase
      - text
      - type
    Power:
      oneOf:
      - $ref: '#/components/schemas/OpeningDiscardPower'
      - $ref: '#/components/schemas/OpeningSavePower'
      - $ref: '#/components/schemas/ChooseLatePower'
      - $ref: '#/components/schemas/DiscardForPrestigePower'
      - $ref: '#/components/schemas/SeeMorePower'
      - $ref: '#/components/schemas/KeepMorePower'
      - $ref: '#/components/schemas/MixPower'
      - $ref: '#/components/schemas/DevelopDiscountPower'
      - $ref: '#/components/schemas/DrawBeforeDevelopPower'
      - $ref: '#/components/schemas/DrawAfterDevelopPower'
      - $ref: '#/components/schemas/SaveOnDevelopPower'
      - $ref: '#/components/schemas/SettleDiscountPower'
      - $ref: '#/components/schemas/MilitaryPower'
      - $ref: '#/components/schemas/DiscardForMilitaryPower'
      - $ref: '#/components/schemas/HandMilitaryPower'
      - $ref: '#/components/schemas/DiscardToSettleFreePower'
      - $ref: '#/components/schemas/PayForMilitaryPower'
      - $ref: '#/components/schemas/PayForKindPower'
      - $ref: '#/components/schemas/BuyDiscountPower'
      - $ref: '#/components/schemas/ConquerPeacefulPower'
      - $ref: '#/components/schemas/DrawAfterSettlePower'
      - $ref: '#/components/schemas/PrestigeForBuyingPower'
      - $ref: '#/components/schemas/GoodOnPlacingPower'
      - $ref: '#/components/schemas/StockPower'
      - $ref: '#/components/schemas/SaveOnSettlePower'
      - $ref: '#/components/schemas/PlaceSecondPower'
      - $ref: '#/components/schemas/ConquerSecondPower'
      - $ref: '#/components/schemas/ConquerWithLeftoverPower'
      - $ref: '#/components/schemas/PlaceFreePower'
      - $ref: '#/components/schemas/FlipPower'
      - $ref: '#/components/schemas/UpgradePower'
      - $ref: '#/components/schemas/TakeoverPower'
      - $ref: '#/components/schemas/DefensePower'
      - $ref: '#/components/schemas/PreventPower'
      - $ref: '#/components/schemas/TradeBonusPower'
      - $ref: '#/components/schemas/NoTradePower'
      - $ref: '#/components/schemas/ConsumeUpToPower'
      - $ref: '#/components/schemas/ConsumeExactlyPower'
      - $ref: '#/components/schemas/ConsumeSetPower'
      - $ref: '#/components/schemas/ConsumeDifferentPower'
      - $ref: '#/components/schemas/ConsumeEachKindPower'
      - $ref: '#/components/schemas/ConsumeAllPower'
      - $ref: '#/components/schemas/SellPower'
      - $ref: '#/components/schemas/ConsumeDrawPower'
      - $ref: '#/components/schemas/GainVpPower'
      - $ref: '#/components/schemas/GamblePower'
      - $ref: '#/components/schemas/AntePower'
      - $ref: '#/components/schemas/ConsumeHandPower'
      - $ref: '#/components/schemas/ConsumePrestigePower'
      - $ref: '#/components/schemas/GatherPower'
      - $ref: '#/components/schemas/TakeSavedPower'
      - $ref: '#/components/schemas/WindfallPower'
      - $ref: '#/components/schemas/PaidWindfallPower'
      - $ref: '#/components/schemas/PaidProductionPower'
      - $ref: '#/components/schemas/ProduceDrawPower'
      - $ref: '#/components/schemas/DrawPerWorldPower'
      - $ref: '#/components/schemas/DrawIfProducedPower'
      - $ref: '#/components/schemas/DrawPerGoodPower'
      - $ref: '#/components/schemas/DrawPerKindPower'
      - $ref: '#/components/schemas/DrawIfMostPower'
      - $ref: '#/components/schemas/HandLimitPower'
      - $ref: '#/components/schemas/SalvagePower'
      - $ref: '#/components/schemas/TableauLimitPower'
      - $ref: '#/components/schemas/UnknownPower'
      discriminator:
        propertyName: type
        mapping:
          opening_discard: '#/components/schemas/OpeningDiscardPower'
          opening_save: '#/components/schemas/OpeningSavePower'
          choose_late: '#/components/schemas/ChooseLatePower'
          discard_for_prestige: '#/components/schemas/DiscardForPrestigePower'
          see_more: '#/components/schemas/SeeMorePower'
          keep_more: '#/components/schemas/KeepMorePower'
          mix: '#/components/schemas/MixPower'
          develop_discount: '#/components/schemas/DevelopDiscountPower'
          draw_before_develop: '#/components/schemas/DrawBeforeDevelopPower'
          draw_after_develop: '#/components/schemas/DrawAfterDevelopPower'
          save_on_develop: '#/components/schemas/SaveOnDevelopPower'
          settle_discount: '#/components/schemas/SettleDiscountPower'
          military: '#/components/schemas/MilitaryPower'
          discard_for_military: '#/components/schemas/DiscardForMilitaryPower'
          hand_military: '#/components/schemas/HandMilitaryPower'
          discard_to_settle_free: '#/components/schemas/DiscardToSettleFreePower'
          pay_for_military: '#/components/schemas/PayForMilitaryPower'
          pay_for_kind: '#/components/schemas/PayForKindPower'
          buy_discount: '#/components/schemas/BuyDiscountPower'
          conquer_peaceful: '#/components/schemas/ConquerPeacefulPower'
          draw_after_settle: '#/components/schemas/DrawAfterSettlePower'
          prestige_for_buying: '#/components/schemas/PrestigeForBuyingPower'
          good_on_placing: '#/components/schemas/GoodOnPlacingPower'
          stock: '#/components/schemas/StockPower'
          save_on_settle: '#/components/schemas/SaveOnSettlePower'
          place_second: '#/components/schemas/PlaceSecondPower'
          conquer_second: '#/components/schemas/ConquerSecondPower'
          conquer_with_leftover: '#/components/schemas/ConquerWithLeftoverPower'
          place_free: '#/components/schemas/PlaceFreePower'
          flip: '#/components/schemas/FlipPower'
          upgrade: '#/components/schemas/UpgradePower'
          takeover: '#/components/schemas/TakeoverPower'
          defense: '#/components/schemas/DefensePower'
          prevent: '#/components/schemas/PreventPower'
          trade_bonus: '#/components/schemas/TradeBonusPower'
          no_trade: '#/components/schemas/NoTradePower'
          consume_up_to: '#/components/schemas/ConsumeUpToPower'
          consume_exactly: '#/components/schemas/ConsumeExactlyPower'
          consume_set: '#/components/schemas/ConsumeSetPower'
          consume_different: '#/components/schemas/ConsumeDifferentPower'
          consume_each_kind: '#/components/schemas/ConsumeEachKindPower'
          consume_all: '#/components/schemas/ConsumeAllPower'
          sell: '#/components/schemas/SellPower'
          consume_draw: '#/components/schemas/ConsumeDrawPower'
          gain_vp: '#/components/schemas/GainVpPower'
          gamble: '#/components/schemas/GamblePower'
          ante: '#/components/schemas/AntePower'
          consume_hand: '#/components/schemas/ConsumeHandPower'
          consume_prestige: '#/components/schemas/ConsumePrestigePower'
          gather: '#/components/schemas/GatherPower'
          take_saved: '#/components/schemas/TakeSavedPower'
          windfall: '#/components/schemas/WindfallPower'
          paid_windfall: '#/components/schemas/PaidWindfallPower'
          paid_production: '#/components/schemas/PaidProductionPower'
          produce_draw: '#/components/schemas/ProduceDrawPower'
          draw_per_world: '#/components/schemas/DrawPerWorldPower'
          draw_if_produced: '#/components/schemas/DrawIfProducedPower'
          draw_per_good: '#/components/schemas/DrawPerGoodPower'
          draw_per_kind: '#/components/schemas/DrawPerKindPower'
          draw_if_most: '#/components/schemas/DrawIfMostPower'
          hand_limit: '#/components/schemas/HandLimitPower'
          salvage: '#/components/schemas/SalvagePower'
          tableau_limit: '#/components/schemas/TableauLimitPower'
    PerCardBonus:
      type: object
      properties:
        type:
          type: string
          enum:
          - per_card
        text:
          type: string
        others:
          type: boolean
          description: Whether an earlier line takes some of the cards that it describes, so that it counts only the others.
        vp:
          type: integer
        card_type:
          anyOf:
          - $ref: '#/components/schemas/CardType'
          - type: string
          - type: 'null'
        military:
          type:
          - boolean
          - 'null'
        kind:
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        goods:
          anyOf:
          - $ref: '#/components/schemas/GoodSource'
          - type: string
          - type: 'null'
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
      - others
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
        others:
          type: boolean
          description: Whether an earlier line takes some of the cards that it describes, so that it counts only the others.
        vp:
          type: integer
        chips:
          type: integer
      required:
      - chips
      - others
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
        others:
          type: boolean
          description: Whether an earlier line takes some of the cards that it describes, so that it counts only the others.
        vp:
          type: integer
      required:
      - others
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
        others:
          type: boolean
          description: Whether an earlier line takes some of the cards that it describes, so that it counts only the others.
        vp:
          type: integer
      required:
      - others
      - text
      - type
      - vp
    PerPrestigeBonus:
      type: object
      properties:
        type:
          type: string
          enum:
          - per_prestige
        text:
          type: string
        others:
          type: boolean
          description: Whether an earlier line takes some of the cards that it describes, so that it counts only the others.
        vp:
          type: integer
      required:
      - others
      - text
      - type
      - vp
    PerKindsBonus:
      type: object
      properties:
        type:
          type: string
          enum:
          - per_kinds
        text:
          type: string
        others:
          type: boolean
          description: Whether an earlier line takes some of the cards that it describes, so that it counts only the others.
        vp:
          type: integer
      required:
      - others
      - text
      - type
      - vp
    EndBonus:
      oneOf:
      - $ref: '#/components/schemas/PerCardBonus'
      - $ref: '#/components/schemas/PerChipsBonus'
      - $ref: '#/components/schemas/PerMilitaryBonus'
      - $ref: '#/components/schemas/PerGoodBonus'
      - $ref: '#/components/schemas/PerPrestigeBonus'
      - $ref: '#/components/schemas/PerKindsBonus'
      - $ref: '#/components/schemas/UnknownBonus'
      discriminator:
        propertyName: type
        mapping:
          per_card: '#/components/schemas/PerCardBonus'
          per_chips: '#/components/schemas/PerChipsBonus'
          per_military: '#/components/schemas/PerMilitaryBonus'
          per_good: '#/components/schemas/PerGoodBonus'
          per_prestige: '#/components/schemas/PerPrestigeBonus'
          per_kinds: '#/components/schemas/PerKindsBonus'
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
          anyOf:
          - $ref: '#/components/schemas/CardType'
          - type: string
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
          description: Of the good that the world can hold.
          anyOf:
          - $ref: '#/components/schemas/GoodKind'
          - type: string
          - type: 'null'
        goods:
          description: How the world gets its good.
          anyOf:
          - $ref: '#/components/schemas/GoodSource'
          - type: string
          - type: 'null'
        start_world:
          anyOf:
          - $ref: '#/components/schemas/StartColour'
          - type: string
          - type: 'null'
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
        prestige:
          type: boolean
          description: Whether placing it gains 1 prestige, in a game that has prestige.
        notes:
          type: array
          description: 'For people: the card''s rules that no power states.'
          items:
            type: string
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
      - notes
      - powers
      - prestige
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
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    StartWorld:
      type: object
      properties:
        id:
          type: string
          examples:
          - old-earth
        name:
          type: string
          examples:
          - Old Earth
      required:
      - id
      - name
    StartWorldList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/StartWorld'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    Goal:
      type: object
      properties:
        id:
          type: string
          examples:
          - greatest-military
        name:
          type: string
          examples:
          - Greatest Military
        type:
          description: A `first` goal is kept for good. A `most` goal can change hands.
          anyOf:
          - $ref: '#/components/schemas/GoalType'
          - type: string
        vp:
          type: integer
          examples:
          - 5
        text:
          type: string
          description: For people.
      required:
      - id
      - name
      - text
      - type
      - vp
    GoalList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Goal'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
      required:
      - items
      - next
    Bot:
      type: object
      properties:
        level:
          type: string
          description: For a `bot` seat.
          examples:
          - normal
        expansions:
          type: boolean
          description: Whether it plays games with an expansion. Every level does.
        text:
          type: string
          description: For people.
      required:
      - expansions
      - level
      - text
    BotList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Bot'
        next:
          type:
          - string
          - 'null'
          description: 'Always null: one page holds them all.'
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
    Opponent:
      type: object
      properties:
        seat:
          type: integer
        player:
          type:
          - string
          - 'null'
          description: Null for a bot, or if the account was deleted.
        player_id:
          type:
          - string
          - 'null'
          description: Of the player who holds the seat, has left it, or is invited to it.
        bot:
          type:
          - string
          - 'null'
          description: The level, if the seat was a bot's from the start.
        bot_account:
          type: boolean
          description: Whether its player is a bot account.
      required:
      - bot
      - bot_account
      - player
      - player_id
      - seat
    NoticeData:
      type: object
      properties:
        game:
          type: string
        title:
          type:
          - string
          - 'null'
          description: A tournament's game has the tournament's name.
        tournament:
          type:
          - string
          - 'null'
          description: The id of the game's tournament.
        url:
          type:
          - string
          - 'null'
          description: The game's page. Null unless the server knows its own address.
        seq:
          type: integer
          description: Of the log's last entry when the notice arose.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        seat:
          type:
          - integer
          - 'null'
          description: Null, like the player, for the end of a game on that game's own hook.
        player:
          type:
          - string
          - 'null'
        player_id:
          type:
          - string
          - 'null'
        bot_account:
          type: boolean
          description: Whether that player is a bot account.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        opponents:
          type: array
          description: Every seat but `seat` and those that are open.
          items:
            $ref: '#/components/schemas/Opponent'
        result:
          description: Null unless the game has finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - bot_account
      - deadline
      - game
      - opponents
      - player
      - player_id
      - result
      - seat
      - seq
      - status
      - title
      - tournament
      - url
    Notice:
      type: object
      properties:
        type:
          description: 'One of: turn, invited, deadline_near, game_over.'
          anyOf:
          - $ref: '#/components/schemas/NoticeType'
          - type: string
        timestamp:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        data:
          $ref: '#/components/schemas/NoticeData'
      required:
      - data
      - timestamp
      - type
    AnnouncedTable:
      type: object
      properties:
        number:
          type: integer
          description: From 1. In a knockout, a bye leaves a gap.
          examples:
          - 1
        game:
          type:
          - string
          - 'null'
          description: Null for a walkover that was known when the round was paired.
          examples:
          - k3v8d0q5n2ra
        outcome:
          description: Null until the table is decided. A cancelled game is `void`.
          anyOf:
          - $ref: '#/components/schemas/TableOutcome'
          - type: string
          - type: 'null'
        next_table:
          type:
          - integer
          - 'null'
          description: In a knockout, the table of the next round that the winner goes to.
          examples:
          - 1
        seats:
          type: array
          description: In the game's order.
          items:
            $ref: '#/components/schemas/TournamentSeat'
        url:
          type:
          - string
          - 'null'
          description: The game's page. Null without a game, or unless the server knows its own address.
      required:
      - game
      - next_table
      - number
      - outcome
      - seats
      - url
    EntrantOut:
      type: object
      properties:
        entrant:
          type: string
          description: A player's id, or a built-in level such as `bot:normal`.
          examples:
          - 7gq2m4xw9c1d
        player:
          type:
          - string
          - 'null'
          description: The player's name. Null for a level, and for a deleted account.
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
          description: The built-in level, if it is one.
        bot_account:
          type: boolean
        status:
          description: '`withdrawn` or `removed`.'
          anyOf:
          - $ref: '#/components/schemas/EntrantStatus'
          - type: string
      required:
      - bot
      - bot_account
      - entrant
      - player
      - player_id
      - status
    TournamentNoticeData:
      type: object
      properties:
        tournament:
          type: string
        name:
          type: string
          examples:
          - Autumn league
        url:
          type:
          - string
          - 'null'
          description: The tournament's page, without any key. Null unless the server knows its own address.
        seq:
          type: integer
          description: Of the history's entry that caused the notice. One entry can cause several.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        round:
          type: integer
          description: That of the tables, or else the latest. 0 before the first.
        total_rounds:
          type:
          - integer
          - 'null'
        tables:
          type: array
          description: In `pairings`, all the round's. In `result`, those just decided.
          items:
            $ref: '#/components/schemas/AnnouncedTable'
        byes:
          type: array
          description: Empty except in `pairings`.
          items:
            $ref: '#/components/schemas/Entrant'
        entrant:
          description: Null except in `entrant_out`.
          anyOf:
          - $ref: '#/components/schemas/EntrantOut'
          - type: 'null'
        standings:
          type: array
          description: Empty except in `standings`.
          items:
            $ref: '#/components/schemas/TournamentStanding'
        winners:
          type: array
          description: Empty until the tournament has finished.
          items:
            $ref: '#/components/schemas/Entrant'
        reason:
          type:
          - string
          - 'null'
          description: The organiser's own words for an award, a removal or a cancellation.
      required:
      - byes
      - entrant
      - name
      - reason
      - round
      - seq
      - standings
      - status
      - tables
      - total_rounds
      - tournament
      - url
      - winners
      description: This shows the tournament as it was when the notice arose. The names are those of today.
    TournamentNotice:
      type: object
      properties:
        type:
          description: 'One of: pairings, result, entrant_out, standings, tournament_over.'
          anyOf:
          - $ref: '#/components/schemas/NoticeType'
          - type: string
        timestamp:
          type: string
          format: date-time
          examples:
          - '2026-03-14T09:26:53.589Z'
        data:
          $ref: '#/components/schemas/TournamentNoticeData'
      required:
      - data
      - timestamp
      - type
    UnknownPrompt:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          not:
            enum:
            - setup
            - action
            - explore
            - develop
            - settle
            - consume
            - produce
            - hand-limit
            - late-action
            - mix
            - search
            - found
            - before-explore
            - discard
            - save
            - spend
            - stock
            - further
            - takeover
            - attack
            - prevent
            - defend
            - winnings
            - narrow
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
      description: A prompt of a kind that a later server has. It is answered like any other.
    UnknownEntry:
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
          description: Who or what made the entry.
          anyOf:
          - $ref: '#/components/schemas/Author'
          - type: string
        events:
          type: array
          description: What it changed, in order.
          items:
            $ref: '#/components/schemas/Event'
        text:
          type: string
          description: For people. Not in replays.
        inherited:
          type: boolean
          description: 'In a fork: true on the entries taken over from its parent.'
        type:
          type: string
          not:
            enum:
            - created
            - joined
            - left
            - cancelled
            - started
            - forked
            - imported
            - move
            - hinted
            - resolved
            - resigned
            - clock_extended
            - time_given
            - holiday
            - pause_asked
            - paused
            - resumed
            - claimed
      required:
      - at
      - by
      - events
      - seq
      - type
      description: An entry of a type that a later server has.
    UnknownEvent:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - game_started
            - round_started
            - phase_started
            - prompted
            - sealed
            - answered
            - actions_revealed
            - drew
            - kept
            - discarded
            - placed
            - discarded_from_tableau
            - good_placed
            - power_used
            - goods_spent
            - chips_gained
            - turned_up
            - gambled
            - shuffled
            - reshuffled
            - resigned
            - game_ended
            - game_cancelled
            - taken_back
            - goals_dealt
            - goal_claimed
            - goal_lost
            - prestige_gained
            - prestige_spent
            - prestige_faded
            - led_in_prestige
            - special_used
            - searched
            - takeover_declared
            - takeover_prevented
            - defended
            - takeover_resolved
            - step_started
            - tasks_set
            - narrowed
            - moved
            - handed
            - shown
            - shown_kept
            - discarded_openly
            - anted
            - goods_paid
            - goods_gathered
            - kind_named
            - mustered
            - replaced
        text:
          type: string
          description: For people. Not in replays.
      required:
      - type
      description: An event of a type that a later server has.
    UnknownPower:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - opening_discard
            - opening_save
            - choose_late
            - discard_for_prestige
            - see_more
            - keep_more
            - mix
            - develop_discount
            - draw_before_develop
            - draw_after_develop
            - save_on_develop
            - settle_discount
            - military
            - discard_for_military
            - hand_military
            - discard_to_settle_free
            - pay_for_military
            - pay_for_kind
            - buy_discount
            - conquer_peaceful
            - draw_after_settle
            - prestige_for_buying
            - good_on_placing
            - stock
            - save_on_settle
            - place_second
            - conquer_second
            - conquer_with_leftover
            - place_free
            - flip
            - upgrade
            - takeover
            - defense
            - prevent
            - trade_bonus
            - no_trade
            - consume_up_to
            - consume_exactly
            - consume_set
            - consume_different
            - consume_each_kind
            - consume_all
            - sell
            - consume_draw
            - gain_vp
            - gamble
            - ante
            - consume_hand
            - consume_prestige
            - gather
            - take_saved
            - windfall
            - paid_windfall
            - paid_production
            - produce_draw
            - draw_per_world
            - draw_if_produced
            - draw_per_good
            - draw_per_kind
            - draw_if_most
            - hand_limit
            - salvage
            - tableau_limit
        phase:
          type: string
        text:
          type: string
      required:
      - phase
      - text
      - type
      description: A power of a type that a later server has.
    UnknownBonus:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - per_card
            - per_chips
            - per_military
            - per_good
            - per_prestige
            - per_kinds
        text:
          type: string
      required:
      - text
      - type
      description: A bonus of a type that a later server has.
    Action:
      type: string
      description: The values so far.
      enum:
      - search
      - explore-5
      - explore-1-1
      - develop
      - settle
      - trade
      - consume-x2
      - produce
      - prestige-explore-5
      - prestige-explore-1-1
      - prestige-develop
      - prestige-settle
      - prestige-trade
      - prestige-consume-x2
      - prestige-produce
    AnalysisStatus:
      type: string
      description: The values so far.
      enum:
      - queued
      - done
      - failed
    Author:
      type: string
      description: The values so far.
      enum:
      - player
      - bot
      - rules
      - timeout
    CancelReason:
      type: string
      description: The values so far.
      enum:
      - creator
      - declined
      - unfilled
      - idle
      - taken_back
      - operator
      - organiser
    CardType:
      type: string
      description: The values so far.
      enum:
      - world
      - development
    CountedAmong:
      type: string
      description: The values so far.
      enum:
      - tableau
      - produced
    CountedHow:
      type: string
      description: The values so far.
      enum:
      - each
      - any
      - most
      - kinds
    DisabledReason:
      type: string
      description: The values so far.
      enum:
      - gone
      - not_found
      - by_owner
    Effect:
      type: string
      description: The values so far.
      enum:
      - sell
      - goods
      - draw
      - gamble
      - hand
      - windfall
      - paid_windfall
      - vp
      - ante
      - prestige
      - paid_production
      - before_explore
      - search
      - stock
      - second
      - conquer
      - leftover
      - free
      - flip
      - upgrade
      - takeover
      - prevent
      - defend
    EndReason:
      type: string
      description: The values so far.
      enum:
      - tableau
      - pool
      - round_limit
      - resigned
      - forfeited
      - abandoned
      - prestige
      - claimed
    EntrantStatus:
      type: string
      description: The values so far.
      enum:
      - in
      - eliminated
      - withdrawn
      - removed
    Expansion:
      type: string
      description: The values so far.
      enum:
      - gathering-storm
      - rebel-vs-imperium
      - brink-of-war
      - alien-artifacts
      - xeno-invasion
    GoalType:
      type: string
      description: The values so far.
      enum:
      - first
      - most
    GoodKind:
      type: string
      description: The values so far.
      enum:
      - novelty
      - rare
      - genes
      - alien
      - any
    GoodSource:
      type: string
      description: The values so far.
      enum:
      - production
      - windfall
    HistoryType:
      type: string
      description: The values so far.
      enum:
      - created
      - joined
      - left
      - started
      - paired
      - result
      - withdrew
      - removed
      - awarded
      - extended
      - cancelled
      - finished
      - taken_down
    HookFormat:
      type: string
      description: The values so far.
      enum:
      - json
      - discord
      - slack
    Language:
      type: string
      description: The values so far.
      enum:
      - en
      - ja
    Moment:
      type: string
      description: The values so far.
      enum:
      - opening_discard
      - opening_save
      - choose_late
      - before_explore
      - see
      - keep
      - mix
      - before_develop
      - develop_discount
      - save_on_develop
      - after_develop
      - settle_discount
      - settle_free
      - buy
      - buy_discount
      - military
      - hand_military
      - conquer_peaceful
      - save_on_settle
      - stock
      - after_settle
      - after_buying
      - good_on_placing
      - second
      - conquer
      - leftover
      - free
      - flip
      - upgrade
      - takeover
      - defense
      - prevent
      - sale
      - any_sale
      - no_trade
      - goods
      - sell
      - draw
      - vp
      - gamble
      - ante
      - hand
      - prestige
      - gather
      - production
      - take_saved
      - windfall
      - paid_windfall
      - paid_production
      - good_placed
      - after_produce
      - hand_limit
      - salvage
      - tableau_limit
    NoticeType:
      type: string
      description: The values so far.
      enum:
      - turn
      - invited
      - deadline_near
      - game_over
      - pairings
      - result
      - entrant_out
      - standings
      - tournament_over
    ObstacleReason:
      type: string
      description: The values so far.
      enum:
      - not_called
      - new_card
      - missing_card
      - other_cost
      - not_placeable
    Outcome:
      type: string
      description: The values so far.
      enum:
      - taken
      - destroyed
      - repelled
      - prevented
      - void
    Phase:
      type: string
      description: The values so far.
      enum:
      - setup
      - action
      - search
      - explore
      - develop
      - settle
      - consume
      - produce
      - hand-limit
    PickPurpose:
      type: string
      description: The values so far.
      enum:
      - pay
      - discard
      - keep
      - consume
      - military
      - spend
      - save
      - ante
      - replace
    PickZone:
      type: string
      description: The values so far.
      enum:
      - hand
      - explored
      - goods
      - mixed
      - tableau
      - paid
      - shown
    PlannedPhase:
      type: string
      description: The values so far.
      enum:
      - develop
      - settle
    PromptKind:
      type: string
      description: The values so far.
      enum:
      - setup
      - action
      - explore
      - develop
      - settle
      - consume
      - produce
      - hand-limit
      - late-action
      - mix
      - search
      - found
      - before-explore
      - discard
      - save
      - spend
      - stock
      - further
      - takeover
      - attack
      - prevent
      - defend
      - winnings
      - narrow
    SearchCategory:
      type: string
      description: The values so far.
      enum:
      - military-development
      - small-military-windfall
      - small-windfall
      - chromosome-world
      - alien-world
      - consumes-two
      - large-military-world
      - six-cost-development
      - takeover
    StartColour:
      type: string
      description: The values so far.
      enum:
      - red
      - blue
    Step:
      type: string
      description: The values so far.
      enum:
      - setup
      - action
      - late-action
      - before-explore
      - explore
      - develop
      - settle
      - further
      - follow-ups
      - consume
      - produce
      - hand-limit
      - deal-goals
      - check-goals
      - reward-leader
      - strengthen
      - fade-prestige
      - search
      - prevent
      - defend
    TableOutcome:
      type: string
      description: The values so far.
      enum:
      - played
      - awarded
      - walkover
      - void
    Take:
      type: string
      description: The values so far.
      enum:
      - exactly
      - up_to
      - different
      - each_kind
      - all
    TournamentCancelReason:
      type: string
      description: The values so far.
      enum:
      - organiser
      - unstarted
      - operator
    TournamentFormat:
      type: string
      description: The values so far.
      enum:
      - round_robin
      - swiss
      - knockout
    TurnType:
      type: string
      description: The values so far.
      enum:
      - turn
      - invitation
    Via:
      type: string
      description: The values so far.
      enum:
      - plan
      - auto_pass
      - stand_in
    WayToLeave:
      type: string
      description: The values so far.
      enum:
      - resigned
      - forfeited
    Zone:
      type: string
      description: The values so far.
      enum:
      - hand
      - explored
      - start_worlds
      - paid
      - saved
      - shown
    WaitingFor:
      type: string
      description: The values so far.
      enum:
      - me
      - others
  responses:
    OtherProblem:
      description: '- `bad_request`: The request is not well-formed HTTP.

        - `not_found`: There is no such route.

        - `method_not_allowed`: The route does not take this method.

        - `url_too_long`: The request line is over 4 KB.

        - `headers_too_large`: A header is over 8 KB, all are over 32 KB, or there are too many.

        - `internal_error`: A fault in the server.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    token:
      type: http
      scheme: bearer
