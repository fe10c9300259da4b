import type { Integer, Work } from "../common/core.js";
import { adopt, Stored } from "../common/handle.js";
import { fail } from "../common/messages.js";
import { valueOf } from "../common/value.js";
import { wasm } from "../module.js";
import type { MastermindTree } from "../wasm/juegos.js";
import type { Feedback } from "../wasm/library.js";
import { Rules, type RulesOptions } from "./rules.js";
import type { Method } from "./solver.js";

/** A strategy written out. A place in it is named by the answers that lead there. Its text is JSON. */
export class Tree extends Stored {
  /** @internal */
  declare readonly raw: MastermindTree;

  private constructor() {
    super(
      fail(
        "wrongType",
        "a Tree comes from `strategy` or `Tree.fromText`",
        "un Tree se obtiene de `strategy` o `Tree.fromText`",
      ),
    );
  }

  /** Reads a tree, and checks that it finds every secret. */
  static fromText(text: string): Tree {
    return adopt(Tree, wasm.MastermindTree.from_text(text));
  }

  get rules(): Rules {
    return valueOf(Rules, this.raw.rules());
  }

  /** The guesses summed over every secret. */
  get total(): bigint {
    return this.raw.total();
  }

  /** How many games are won in 1, 2, 3... guesses. */
  get distribution(): bigint[] {
    return this.raw.distribution();
  }

  /** The guess to make when the earlier ones got these answers. */
  nextGuess(answers: readonly Feedback[] = []): bigint {
    return this.raw.next_guess(answers);
  }

  /** The answers that `nextGuess` can get, but for the winning one. */
  branches(answers: readonly Feedback[] = []): Feedback[] {
    return this.raw.branches(answers);
  }

  /** The tree as a drawing for Graphviz. */
  toDot(): string {
    return this.raw.to_dot();
  }
}

/** A tree, with its totals and how good they are known to be. */
export interface Strategy {
  total: bigint;
  distribution: bigint[];
  /** No strategy has a lower total. */
  lowerBound: bigint;
  /** Whether the total is that bound. */
  isProven: boolean;
  tree: Tree;
}

/** Plays a method against every secret. */
export function strategy(rules: RulesOptions, method: Method, work: Work = {}): Strategy {
  const built = wasm.strategy(rules, method, work);
  return { ...built, tree: adopt(Tree, built.tree) };
}

/** The fewest guesses in total within the limit on attempts, or the best found in `budget` steps. */
export function optimalStrategy(
  rules: RulesOptions,
  options: Work & { budget?: Integer } = {},
): Strategy {
  const built = wasm.optimal_strategy(rules, options);
  return { ...built, tree: adopt(Tree, built.tree) };
}
