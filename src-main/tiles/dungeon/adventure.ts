import { stepsFor } from '../directions';
import { Random } from '../random';
import { BESTIARY, CLOSED_DOOR, DIRT, EXIT, FLOOR, GOLD, OPEN_DOOR, PLAYER, WALL } from './dungeon';
import type { Dungeon, Species } from './dungeon';
import { tilesInSight } from './sight';

export interface AdventureState {
  x: number;
  y: number;
  health: number;
  fullHealth: number;
  gold: number;
  turns: number;
  outcome: 'playing' | 'escaped' | 'slain';
  /** What happened in the last turn. */
  events: string[];
}

const STARTING_HEALTH = 20;
const TURNS_TO_HEAL = 5;
const MONSTER_HIT_CHANCE = 0.65;
/** Less than one, so that the player can outrun them. */
const MONSTER_MOVE_CHANCE = 0.75;

const speciesOf = (tile: number): Species | undefined => BESTIARY.find((species) => species.tile === tile);

/** One game in a copy of a dungeon. The player moves, then each monster in the torchlight. */
export class Adventure implements Dungeon {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  private readonly seen: Uint8Array;
  lit = new Set<number>();

  private readonly steps: Int32Array;
  private readonly random: Random;
  /** By tile: what a creature stands on, if that is not floor, and the damage that a monster has taken. */
  private readonly underfoot = new Map<number, number>();
  private readonly wounds = new Map<number, number>();
  private player: number;
  private readonly hero: Omit<AdventureState, 'x' | 'y'> = {
    health: STARTING_HEALTH,
    fullHealth: STARTING_HEALTH,
    gold: 0,
    turns: 0,
    outcome: 'playing',
    events: ['Find the stairs that lead up, and bring what gold you can.'],
  };

  constructor({ width, height, tiles }: Dungeon, seed: number) {
    this.width = width;
    this.height = height;
    this.tiles = tiles.slice();
    this.seen = new Uint8Array(tiles.length);
    this.steps = stepsFor(width);
    this.random = new Random(seed);
    this.player = tiles.indexOf(PLAYER);
    this.look();
  }

  get state(): AdventureState {
    return { ...this.hero, x: this.player % this.width, y: Math.floor(this.player / this.width) };
  }

  /** Walks, opens, digs or strikes, by what is there. A wall costs no turn. */
  move(direction: number): void {
    const { hero } = this;
    const target = this.player + this.steps[direction];
    if (hero.outcome !== 'playing' || this.tiles[target] === WALL) return;
    hero.events = [];
    if (++hero.turns % TURNS_TO_HEAL === 0) hero.health = Math.min(hero.fullHealth, hero.health + 1);
    this.act(target);
    this.look();
    for (const index of [...this.lit].filter((index) => speciesOf(this.tiles[index])))
      this.moveMonster(index);
  }

  private act(target: number): void {
    const { tiles, hero } = this;
    const tile = tiles[target];
    const species = speciesOf(tile);
    if (species) return this.strike(target, species);
    if (tile === CLOSED_DOOR || tile === DIRT) {
      tiles[target] = tile === DIRT ? FLOOR : OPEN_DOOR;
      hero.events.push(tile === DIRT ? 'You dig through the dirt.' : 'The door creaks open.');
      return;
    }
    if (tile === GOLD) {
      tiles[target] = FLOOR;
      hero.gold++;
      hero.events.push('You pocket a pile of gold.');
    } else if (tile === EXIT) {
      hero.outcome = 'escaped';
    }
    this.relocate(this.player, target);
    this.player = target;
  }

  private strike(target: number, { name, health }: Species): void {
    const { hero } = this;
    const wounds = (this.wounds.get(target) ?? 0) + this.random.between(2, 4);
    if (wounds < health) {
      this.wounds.set(target, wounds);
      hero.events.push(`You hit the ${name}.`);
      return;
    }
    this.vacate(target);
    hero.fullHealth++;
    hero.events.push(`You slay the ${name}, and feel stronger.`);
  }

  private moveMonster(index: number): void {
    const { tiles, hero, random } = this;
    const species = speciesOf(tiles[index]);
    if (!species || hero.outcome !== 'playing') return;
    const distance = this.distanceToPlayer(index);
    if (distance > 1) {
      const closer = [...this.steps]
        .map((step) => index + step)
        .filter((next) => [FLOOR, OPEN_DOOR].includes(tiles[next]) && this.distanceToPlayer(next) < distance);
      if (closer.length > 0 && random.chance(MONSTER_MOVE_CHANCE)) this.relocate(index, random.pick(closer));
    } else if (random.chance(MONSTER_HIT_CHANCE)) {
      const damage = random.between(1, species.damage);
      hero.health = Math.max(0, hero.health - damage);
      hero.events.push(`The ${species.name} hits you for ${damage}.`);
      if (hero.health === 0) hero.outcome = 'slain';
    } else {
      hero.events.push(`The ${species.name} misses.`);
    }
  }

  private distanceToPlayer(index: number): number {
    const { width, player } = this;
    return (
      Math.abs((index % width) - (player % width)) +
      Math.abs(Math.floor(index / width) - Math.floor(player / width))
    );
  }

  private relocate(from: number, to: number): void {
    const { tiles } = this;
    if (tiles[to] !== FLOOR) this.underfoot.set(to, tiles[to]);
    const wounds = this.wounds.get(from);
    if (wounds) this.wounds.set(to, wounds);
    tiles[to] = tiles[from];
    this.vacate(from);
  }

  private vacate(index: number): void {
    this.tiles[index] = this.underfoot.get(index) ?? FLOOR;
    this.underfoot.delete(index);
    this.wounds.delete(index);
  }

  private look(): void {
    this.lit = tilesInSight(this, this.player);
    for (const index of this.lit) this.seen[index] = 1;
  }

  /** What the player knows of a tile: nothing, the ground as remembered, or all that is there. */
  knownTile(index: number): number | undefined {
    if (!this.seen[index]) return undefined;
    const isHidden = !this.lit.has(index) && speciesOf(this.tiles[index]);
    return isHidden ? (this.underfoot.get(index) ?? FLOOR) : this.tiles[index];
  }
}
