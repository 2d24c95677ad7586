import type { Token } from 'markdown-it';
import { nearestName } from '../beta/assembler/mistakes/nearest';
import { isAction, readAction, readSetting } from './actions';
import type { Action, Setting } from './actions';
import { mistakeOn } from './mistake';
import type { Located, Mistake } from './mistake';
import { plainText, proseOf, tokenize } from './prose';
import type { Prose } from './prose';
import { readPseudocodeLine } from './pseudocode';
import type { WrittenPseudocodeLine } from './pseudocode';
import { readQuestionLine } from './questions';
import type { QuestionLine } from './questions';

const BLOCKS = ['lab', 'question', 'pseudocode'];
const MOST_STEPS = 200;
const MOST_ACTIONS_IN_A_STEP = 300;

export interface Step {
  title: string;
  text: Prose[];
  actions: Located<Action>[];
  question?: Located<QuestionLine>[];
  /** Replaces the pseudocode that earlier steps show. */
  pseudocode?: Located<WrittenPseudocodeLine>[];
}

/** A walkthrough as written. It can be rehearsed only if it has no mistakes. */
export interface Script {
  title: string;
  summary: string;
  program?: Located<Exclude<Setting, { kind: 'seed' }>>;
  seed: number;
  steps: Step[];
  mistakes: Mistake[];
}

/** A heading and the tokens under it. */
interface Section {
  title: string;
  line: number;
  text: Token[];
  blocks: Token[];
}

const lineOf = (token: Token): number => (token.map?.[0] ?? 0) + 1;
const blockNameOf = (token: Token): string => (token.type === 'fence' ? token.info.trim().toLowerCase() : '');

/** Tells a walkthrough from the other Markdown in a folder. */
export function looksLikeWalkthrough(text: string): boolean {
  return tokenize(text).some((token) => blockNameOf(token) === 'lab');
}

export function parseWalkthrough(text: string): Script {
  const mistakes: Mistake[] = [];
  const [opening, ...sections] = sectionsOf(tokenize(text), mistakes);
  const script: Script = {
    title: opening.title,
    summary: proseOf(opening.text)
      .map((block) => plainText([block]))
      .join(' '),
    ...settingsOf(opening, mistakes),
    steps: sections.slice(0, MOST_STEPS).map((section) => stepOf(section, mistakes)),
    mistakes,
  };
  if (!script.title) mistakes.push({ line: 1, message: 'Start with a title, such as "# Sorting a list".' });
  if (sections.length === 0)
    mistakes.push({ line: opening.line, message: 'There is no step. Start each with a "## " heading.' });
  if (sections.length > MOST_STEPS)
    mistakes.push({
      line: sections[MOST_STEPS].line,
      message: `A walkthrough has at most ${MOST_STEPS} steps.`,
    });
  mistakes.sort((a, b) => a.line - b.line);
  return script;
}

/** The opening, which has the title, and then one section for each step. */
function sectionsOf(tokens: Token[], mistakes: Mistake[]): Section[] {
  const sections: Section[] = [{ title: '', line: 1, text: [], blocks: [] }];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const section = sections[sections.length - 1];
    const line = lineOf(token);
    const level = token.type === 'heading_open' && token.level === 0 ? token.tag : undefined;
    if (level === 'h1' || level === 'h2') {
      const title = plainText(proseOf([tokens[index + 1]]));
      index += 2;
      if (level === 'h2') sections.push({ title, line, text: [], blocks: [] });
      else if (sections.length === 1 && !section.title) Object.assign(section, { title, line });
      else mistakes.push({ line, message: 'There is one title, at the top. Start a step with "## ".' });
    } else if (BLOCKS.includes(blockNameOf(token))) section.blocks.push(token);
    else {
      section.text.push(token);
      const message = faultInText(token);
      if (message) mistakes.push({ line, message });
    }
  }
  return sections;
}

function faultInText(token: Token): string | undefined {
  if (token.children?.some(({ type }) => type === 'image'))
    return 'A walkthrough loads no pictures. Show the live panes instead, with "spotlight".';
  if (token.type === 'inline' && /^##[^#\s]/m.test(token.content))
    return 'Put a space after "##" to start a step.';
  const isUnnamed = token.type === 'fence' && blockNameOf(token) === '';
  if (
    isUnnamed &&
    token.content
      .trim()
      .split(/\s*\n\s*/)
      .every(isAction)
  )
    return 'These are actions. Open the block with ```lab to run them, or with ```text to show them.';
  const meant = token.type === 'fence' && nearestName(blockNameOf(token), BLOCKS);
  return meant ? `There is no "${token.info.trim()}" block. Did you mean "${meant}"?` : undefined;
}

function settingsOf({ blocks, line }: Section, mistakes: Mistake[]): Pick<Script, 'program' | 'seed'> {
  const mistakesBefore = mistakes.length;
  const settings = blocks.flatMap((block) => {
    if (blockNameOf(block) === 'lab') return readBlock(block, readSetting, mistakes);
    mistakes.push({ line: lineOf(block), message: `A ${blockNameOf(block)} block belongs in a step.` });
    return [];
  });
  const programs = settings.filter((setting) => setting.kind !== 'seed');
  const seeds = settings.filter((setting) => setting.kind === 'seed');
  for (const extra of [...programs.slice(1), ...seeds.slice(1)])
    mistakes.push({ line: extra.line, message: 'A walkthrough has one program and one seed.' });
  if (programs.length === 0 && mistakes.length === mistakesBefore)
    mistakes.push({ line, message: 'Name the program in a lab block under the title: "program FILE".' });
  return { program: programs[0], seed: seeds[0]?.seed ?? 1 };
}

function stepOf({ title, text, blocks }: Section, mistakes: Mistake[]): Step {
  const step: Step = { title, text: proseOf(text), actions: [] };
  for (const block of blocks) {
    const name = blockNameOf(block);
    if (name === 'lab') step.actions = step.actions.concat(readBlock(block, readAction, mistakes));
    else if (name in step) mistakes.push({ line: lineOf(block), message: `A step has one ${name} block.` });
    else if (name === 'question') step.question = questionOf(block, mistakes);
    else step.pseudocode = readBlock(block, readPseudocodeLine, mistakes, { verbatim: true });
  }
  const surplus = step.actions.at(MOST_ACTIONS_IN_A_STEP);
  if (surplus)
    mistakes.push({ line: surplus.line, message: `A step has at most ${MOST_ACTIONS_IN_A_STEP} actions.` });
  return step;
}

function questionOf(block: Token, mistakes: Mistake[]): Located<QuestionLine>[] {
  const mistakesBefore = mistakes.length;
  const lines = readBlock(block, readQuestionLine, mistakes);
  const hasOne = (wanted: string): boolean => lines.filter(({ kind }) => kind === wanted).length === 1;
  if (mistakes.length === mistakesBefore && !(hasOne('ask') && hasOne('expect')))
    mistakes.push({ line: lineOf(block), message: 'A question has one "ask" line and one "expect" line.' });
  return lines;
}

/** Reads each line that is neither empty nor a `#` comment. Unless `verbatim`, its spaces are evened out first. */
function readBlock<Meaning>(
  block: Token,
  read: (text: string) => Meaning,
  mistakes: Mistake[],
  { verbatim = false } = {},
): Located<Meaning>[] {
  const meanings: Located<Meaning>[] = [];
  for (const [offset, written] of block.content.split('\n').entries()) {
    const line = lineOf(block) + 1 + offset;
    const text = written.trim().replace(/("[^"]*")|\s+/g, (_, quoted?: string) => quoted ?? ' ');
    if (/^(## |```|~~~)/.test(text)) {
      mistakes.push({ line, message: `The block that starts on line ${lineOf(block)} is not closed.` });
      break;
    }
    try {
      if (text && !text.startsWith('#')) meanings.push({ ...read(verbatim ? written : text), line });
    } catch (error) {
      mistakes.push(mistakeOn(line, error));
    }
  }
  return meanings;
}
