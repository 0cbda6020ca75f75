import { check, MILLION } from '../query/check';
import { invented } from '../query/harbour';

for (const row of ['Interest expense (income), net | (12) | 9', 'Interest income (expense), net | 12 | (9)']) {
  const filing = invented(
    `## CONSOLIDATED STATEMENTS OF INCOME

(In millions)

| Years ended December 31, | 2024 | 2023 |
|---|---|---|
| Net sales | $ 900 | $ 700 |
| Operating income | 200 | 120 |
| ${row} |
| Income before income taxes | 212 | 111 |
| Income tax expense | 42 | 21 |
| Net income | $ 170 | $ 90 |
`,
    { fiscalYear: 2024, end: '2024-12-31', months: 12 },
  );

  check(`A cost that is netted with income, in "${row}"`, filing, [
    ['interest expense in 2024', -12 * MILLION],
    ['interest expense in 2023', 9 * MILLION],
  ]);
}
