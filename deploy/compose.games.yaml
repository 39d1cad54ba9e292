# Serves the script games in the subfolders of GAMES_FOLDER. docs/host/script-games.md explains it.
x-games: &games
  environment:
    PARLOUR_GAMES: /games
  volumes:
    - type: bind
      source: ${GAMES_FOLDER:?set GAMES_FOLDER to the folder that holds the games' folders}
      target: /games
      read_only: true
      bind: { create_host_path: false }

services:
  rooms: *games
  experiments: *games
