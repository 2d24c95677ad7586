import type { Token } from 'markdown-it';
import { nearestName } from '../beta/assembler/mistakes/nearest';
import { Refusal } from '../base/refusal';
import { evenSpaces, readLine } from '../script/grammar';
import type { Step } from '../script/interpreter';
import { needsOf } from '../script/needs';
import type { Needs } from '../script/needs';
import { StepParser } from '../script/parse';
import type { Vocabulary } from '../script/vocabulary';
import type { WrittenStep } from '../script/written-step';
import { mistakeOn } from './mistake';
import type { Located, WalkthroughMistake } from './mistake';
import type { Performer } from './performer';
import { plainText, proseOf, tokenize } from '../base/prose';
import type { Prose } from '../base/prose';
import { readPseudocodeLine } from './pseudocode';
import type { WrittenPseudocodeLine } from './pseudocode';
import { questionLines } from './questions';
import type { QuestionLine } from './questions';
import { SETTINGS } from './settings';
import type { ProgramSetting, Setting } from './settings';
import { stagingSteps } from './staging';
import { travelSteps } from './travel';

const BLOCKS = ['lab', 'question', 'pseudocode'];
const MOST_STEPS = 200;
const MOST_ACTIONS_IN_A_STEP = 300;

/** One of a walkthrough's own steps, from a heading to the next. */
export interface WrittenScene {
  title: string;
  text: Prose[];
  actions: Step<Performer>[];
  question?: Located<QuestionLine>[];
  /** Replaces the pseudocode that earlier steps show. */
  pseudocode?: Located<WrittenPseudocodeLine>[];
}

/** A walkthrough as written. It can be rehearsed only if it has no mistakes. */
export interface Script {
  title: string;
  summary: string;
  program?: Located<ProgramSetting>;
  seed: number;
  steps: WrittenScene[];
  needs: Needs;
  mistakes: WalkthroughMistake[];
}

/** A heading and the tokens under it. */
interface Section {
  title: string;
  line: number;
  text: Token[];
  blocks: Token[];
}

/** What the parts of one file are read with, and what they add to. */
interface Reading {
  parser: StepParser<Performer>;
  vocabulary: Vocabulary;
  mistakes: WalkthroughMistake[];
  actions: WrittenStep[];
}

const lineOf = (token: Token): number => (token.map?.[0] ?? 0) + 1;
const blockNameOf = (token: Token): string => (token.type === 'fence' ? token.info.trim().toLowerCase() : '');

/** Tells a walkthrough from the other Markdown in a folder. */
export function looksLikeWalkthrough(text: string): boolean {
  return tokenize(text).some((token) => blockNameOf(token) === 'lab');
}

export function parseWalkthrough(text: string, vocabulary: Vocabulary): Script {
  const parser = new StepParser(vocabulary, [...travelSteps(vocabulary), ...stagingSteps(vocabulary)]);
  const reading: Reading = { parser, vocabulary, mistakes: [], actions: [] };
  const { mistakes } = reading;
  const [opening, ...sections] = sectionsOf(tokenize(text), reading);
  const script: Script = {
    title: opening.title,
    summary: proseOf(opening.text)
      .map((block) => plainText([block]))
      .join(' '),
    ...settingsOf(opening, reading),
    steps: sections.slice(0, MOST_STEPS).map((section) => sceneOf(section, reading)),
    needs: needsOf(reading.actions),
    mistakes,
  };
  mistakes.push(...parser.mistakes.map(({ line, message }) => ({ line, message })));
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
function sectionsOf(tokens: Token[], { parser, mistakes }: Reading): Section[] {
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
      const message = faultInText(token, parser);
      if (message) mistakes.push({ line, message });
    }
  }
  return sections;
}

function faultInText(token: Token, parser: Reading['parser']): string | undefined {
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
      .every((text) => parser.isStep(text))
  )
    return 'These are actions. Open the block with ```lab to run them, or with ```text to show them.';
  const meant = token.type === 'fence' && nearestName(blockNameOf(token), BLOCKS);
  return meant ? `There is no "${token.info.trim()}" block. Did you mean "${meant}"?` : undefined;
}

function settingsOf(
  { blocks, line }: Section,
  { parser, mistakes }: Reading,
): Pick<Script, 'program' | 'seed'> {
  function readSetting(text: string): Setting {
    if (parser.isStep(text))
      throw new Refusal('An action belongs in a step. Start one above it, with a "## " heading.');
    return readLine(text, SETTINGS, 'a setting');
  }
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

function sceneOf({ title, text, blocks }: Section, reading: Reading): WrittenScene {
  const { parser, mistakes } = reading;
  const scene: WrittenScene = { title, text: proseOf(text), actions: [] };
  let actions: WrittenStep[] = [];
  for (const block of blocks) {
    const name = blockNameOf(block);
    if (name === 'lab') actions = actions.concat(readBlock(block, writtenAction, mistakes));
    else if (name in scene) mistakes.push({ line: lineOf(block), message: `A step has one ${name} block.` });
    else if (name === 'question') scene.question = questionOf(block, reading);
    else scene.pseudocode = readBlock(block, readPseudocodeLine, mistakes, { verbatim: true });
  }
  const [surplus] = actions.splice(MOST_ACTIONS_IN_A_STEP);
  if (surplus)
    mistakes.push({ line: surplus.line, message: `A step has at most ${MOST_ACTIONS_IN_A_STEP} actions.` });
  reading.actions.push(...actions);
  return { ...scene, actions: parser.parse(actions) };
}

function writtenAction(text: string): Omit<WrittenStep, 'line'> {
  if (SETTINGS.some(([, pattern]) => pattern.test(text)))
    throw new Refusal('The program and the seed are set once, in a lab block before the first step.');
  return { text, file: '' };
}

function questionOf(block: Token, { vocabulary, mistakes }: Reading): Located<QuestionLine>[] {
  const mistakesBefore = mistakes.length;
  const forms = questionLines(vocabulary);
  const lines = readBlock(block, (text) => readLine(text, forms, 'a line of a question'), mistakes);
  const hasOne = (wanted: string): boolean => lines.filter(({ kind }) => kind === wanted).length === 1;
  if (mistakes.length === mistakesBefore && !(hasOne('ask') && hasOne('expect')))
    mistakes.push({ line: lineOf(block), message: 'A question has one "ask" line and one "expect" line.' });
  return lines;
}

/** Reads each line that is neither empty nor a `#` comment. Unless `verbatim`, its spaces are evened out first. */
function readBlock<Meaning>(
  block: Token,
  read: (text: string) => Meaning,
  mistakes: WalkthroughMistake[],
  { verbatim = false } = {},
): Located<Meaning>[] {
  const meanings: Located<Meaning>[] = [];
  for (const [offset, written] of block.content.split('\n').entries()) {
    const line = lineOf(block) + 1 + offset;
    const text = evenSpaces(written);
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
