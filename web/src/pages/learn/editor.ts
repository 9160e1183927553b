import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "./run/runner";

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.function(tags.variableName), tags.className], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

const theme = EditorView.theme({
  "&": { border: "1px solid var(--soft)", borderRadius: "0.6rem", overflow: "hidden" },
  "&.cm-focused": { outline: "3px solid var(--accent)" },
  ".cm-scroller": { fontFamily: "var(--mono)", maxHeight: "min(60svh, 100svh - 10rem)" },
  ".cm-content": { minHeight: "min(15rem, 100svh - 10rem)", caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--soft)", border: "none" },
  ".cm-failing": {
    background: "color-mix(in srgb, var(--bad) 9%, var(--card))",
    boxShadow: "inset 3px 0 var(--bad)",
  },
  ".cm-tooltip": { background: "var(--card)", borderColor: "var(--soft)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxHeight: "none" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.3rem 0.6rem" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--paper)",
  },
});

/** Until the cursor has moved, Tab passes through the editor and leaves the code alone. */
const isAtWork = (view: EditorView) => view.state.selection.main.to > 0;

/** Tab takes the chosen completion, or else the first. Enter takes only one that was chosen. */
const complete = (view: EditorView) =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));

const markLine = StateEffect.define<number | undefined>();
const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, state, docChanged }) {
    const effect = effects.find((it) => it.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    const line: number | undefined = effect.value;
    if (!line || line > state.doc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "cm-failing" }).range(state.doc.line(line).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

const LANGUAGES = { py: () => [python(), indentUnit.of("    ")], js: () => javascript() };

export interface Edited {
  text: string;
  canUndo: boolean;
  canRedo: boolean;
}

interface Options {
  /** Without one, it is plain text. */
  language?: Language;
  text: string;
  /** The id of the element that labels the editor. */
  label: string;
  changed(edited: Edited): void;
  /** What some keys do, by CodeMirror's names for them. */
  keys?: Record<string, () => unknown>;
}

export type Editor = ReturnType<typeof createEditor>;

export function createEditor(parent: HTMLElement, options: Options) {
  const { language, text, label, changed, keys = {} } = options;
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      language ? LANGUAGES[language]() : [],
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
      autocompletion({ selectOnOpen: false, icons: false, maxRenderedOptions: 6 }),
      [syntaxHighlighting(colors), failingLine, theme],
      keymap.of([
        ...Object.entries(keys).map(([key, act]) => ({ key, run: () => (act(), true) })),
        {
          key: "Tab",
          run: (view) => complete(view) || (isAtWork(view) && indentMore(view)),
          shift: (view) => isAtWork(view) && indentLess(view),
        },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const [canUndo, canRedo] = [undoDepth(state) > 0, redoDepth(state) > 0];
        if (docChanged) changed({ text: state.doc.toString(), canUndo, canRedo });
      }),
    ],
  });
  return {
    text: () => view.state.doc.toString(),
    /** The editor's undo takes this back. */
    replace(insert: string) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      if (insert !== view.state.doc.toString())
        view.dispatch({ changes, annotations: isolateHistory.of("full") });
    },
    undo: () => undo(view),
    redo: () => redo(view),
    /** Marks a line, counted from 1, until the text changes. */
    mark: (line?: number) => view.dispatch({ effects: markLine.of(line) }),
    /** Puts the cursor at the end of a line. */
    goTo(line: number) {
      const anchor = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines)).to;
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
