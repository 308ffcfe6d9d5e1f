# A maze that the map does not give away. Drop things to tell its rooms apart.
regions:
  maze: {name: The Vaults, uncharted: true}
kinds:
  vault: {name: Brick Vault, region: maze, description: "Pale fungus lights a vault, exactly like the last one."}
rooms:
  maze_mouth: {kind: vault, exits: {east: cellar, north: maze_mouth, west: maze_bend, south: maze_mouth}}
  maze_bend: {kind: vault, exits: {east: maze_bend, north: maze_mouth, west: maze_mouth, south: maze_heart}}
  maze_heart: {kind: vault, items: [coin], exits: {east: maze_mouth, north: maze_heart, west: maze_bend, south: maze_bend}}
items:
  coin: {name: old coin, kind: treasure, description: Both sides are tails.}
