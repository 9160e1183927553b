import type { Remote } from "comlink";
import { Line } from "../../play/line.svelte";
import { slotOfAddress } from "../../play/play.svelte";
import { games, type DotsPlay, type DotsView } from "../../wasm/games";

/** The library's game of dots on a page, kept under the page's address. */
export class Joining {
  view = $state.raw<DotsView>({ joined: 0, next: 0 });
  readonly line = new Line();
  #slot = slotOfAddress();
  #engine: Remote<DotsPlay>;

  private constructor(engine: Remote<DotsPlay>) {
    this.#engine = engine;
  }

  static async begin(field: string) {
    const joining = new Joining(await new (await games()).DotsPlay(field));
    await joining.#resume();
    return joining;
  }

  /** `act` says whether it changed the game. */
  change(act: (engine: Remote<DotsPlay>) => Promise<boolean>, then: () => void) {
    return this.line.add(async () => {
      if (!(await act(this.#engine))) return false;
      this.view = await this.#engine.view();
      this.#slot.write(String(this.view.joined));
      then();
      return true;
    });
  }

  /** Keeps up with another tab that plays the same game, until the result is called. */
  follow() {
    return this.#slot.watch(() => this.line.add(() => this.#resume()));
  }

  async #resume() {
    await this.#engine.resume(this.#slot.readCount() ?? 0);
    this.view = await this.#engine.view();
  }
}
