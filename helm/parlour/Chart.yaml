apiVersion: v2
name: parlour
description: A place to play board and card games, and a balance lab for their designers
type: application
version: 0.1.0
appVersion: "0.1.0"
keywords: [board-games, card-games, grpc]
