import { check, MILLION } from './check';
import { annual, quarterly } from './harbour';

check('A turn of phrase', annual, [
  ['How much stock did Harbour buy back in 2023?', 10 * MILLION],
  ['Did they buy back more stock in 2024 than in 2023?', 'yes'],
  ['How much cash did Harbour hand back to shareholders in 2024?', 73 * MILLION],
  ['How much cash did operations generate in 2023?', 150 * MILLION],
  ['What did Aviation lose in 2022?', -26 * MILLION],
  ['How much of every sales dollar drops to the bottom line?', 0.135],
  ['R&D per dollar of revenue in 2023', 0.075],
  ['FCF after dividends and buybacks', 40 * MILLION],
  ['dividend coverage by free cash flow', 113 / 27],
  ['Do you know the net margin?', 0.135],
  ['Please supply the operating cash flow for 2023.', 150 * MILLION],
  ['incremental Marine margin', 75 / 200],
  ['EBITDA margin, treating interest expense as an add-back', 0.27],
  ['SG&A deleverage in 2024, in bps', 0.12 - 0.125],
  ['ex-Marine revenue in 2023', 300 * MILLION],
  ['Excluding Marine, what was revenue in 2023?', 300 * MILLION],
  ['What percentage of 2024 revenue was not Marine?', 0.3],
  ['inventory to total equity ratio', 160 / 500],
  ['ratio of short-term to long-term debt', 95 / 320],
  ['non-cash working capital', 90 * MILLION],
  ['By what percent was revenue higher in 2024 over 2023?', 0.25],
  ['growth in revenue minus growth in cost of sales, in percentage points', 0.25 - 80 / 520],
  ['Did operating margin expand or contract in 2024, and by how many bps?', 0.05],
  ['Where did working capital stand at the end of 2023?', 180 * MILLION],
  ['If revenue grows 10% next year, what would it be?', 1100 * MILLION],
]);

check('A question that is answered yes or no', annual, [
  ['In 2024, did Aviation revenue rise?', 'no'],
  ['Did net income more than double in 2024?', 'no'],
  ['Did operating income triple between 2022 and 2024?', 'yes'],
  ['Did interest expense halve in 2023?', 'yes'],
  ['Is long-term debt more than twice cash?', 'yes'],
  ['Is inventory over half of current assets?', 'no'],
  ['Were buybacks more than two times dividends?', 'no'],
  ['Did R&D outgrow revenue in 2024?', 'yes'],
  ['Did Harbour swing to a profit in 2023?', 'yes'],
  ['Is Aviation revenue back above its 2022 level?', 'yes'],
  ['Did the company pay any dividends in 2022?', 'yes'],
  ['Is Harbour net cash?', 'no'],
]);

check('A question of several sentences', annual, [
  ['Check the balance sheet for inventories. What was the change during 2024?', 20 * MILLION],
  ['Interest expense fell in 2024. By how much?', -4 * MILLION],
  ['Revenue jumped in 2024. What was the exact growth rate?', 0.25],
  ['Add up dividends and buybacks for 2024. I call these payouts in my model. What is the sum?', 73 * MILLION],
  ['Compute margin as gross profit over sales for 2023 and 2024. By how many basis points did it change?', 0.05],
  ['First find FCF as operating cash flow minus capex, then divide it by net income.', 113 / 135],
  ['For 2024, take gross profit, knock off R&D, and express the result as a percentage of revenue.', 0.32],
  [
    'What is net debt to EBITDA, where net debt is long-term debt less cash and EBITDA is net income plus D&A?',
    230 / 185,
  ],
]);

check('A varied formula', annual, [
  ['interest coverage using EBITDA instead of EBIT', 12.5],
  ['Rule of 40 using operating margin', 0.45],
  ['days payable, ending AP, 2024', (365 * 85) / 600],
]);

check('A period of a 10-Q', quarterly, [
  ['Q3 24 revenue', 250 * MILLION],
  ['revenue for the September 2024 quarter', 250 * MILLION],
  ['revenue for the first three quarters of 2024', 720 * MILLION],
  ['inventory at Dec 31', 160 * MILLION],
  ['inventory at 9/30', 200 * MILLION],
  ['Was net income up from Q3 last year?', 'yes'],
]);
