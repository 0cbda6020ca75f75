import { createGlossary } from '../../src/glossary/glossary';
import { check } from '../library/ask';
import { report } from '../shapes/answering';
import { readTeam } from './csv';

const { terms } = readTeam(
  'Term,Definition,Formula',
  'Lighthouse levy,,[revenue] * 2.5%',
  'Margin cushion,,[operating margin] - 5%',
  'Owner margin,,([net income] - [capex]) / [revenue] * 100',
  'Harbour cash yield,,[operating cash flow] / [revenue]',
  'Tax take,,[income tax expense] / [revenue] * 100%',
  'FCF,,[operating cash flow] - [capex] - [interest expense]',
  'Gross profit,,[revenue] - [cost of sales] - [R&D]',
);

check(
  'The formulas of an imported file',
  [report],
  [
    ['Lighthouse levy in 2024', 25e6],
    ['Margin cushion in 2024', 0.15],
    ['Owner margin in 2024', 0.043],
    ['What was Harbour cash yield in 2024?', 0.165],
    ['Tax take in 2024', 0.045],
    ['Free cash flow in 2024', 53e6],
    ['Gross profit in 2024', 320e6],
  ],
  createGlossary(terms),
);
