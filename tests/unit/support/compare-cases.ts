// Pairs of logs from one machine, and what the page and the command must both report of them.
import { fileURLToPath } from 'node:url';

export const casePath = (name: string) =>
  fileURLToPath(new URL(`../../fixtures/compare/${name}.log`, import.meta.url));

export const COMPARE_CASES = [
  {
    files: ['before', 'after'],
    heading: '2 faster, 1 slower, 21 within noise, of 24 times',
    holds: /^\| serde_json \| large \| deserialize .* \+50\.0% \| slower \|$/m,
    status: 1,
  },
  {
    files: ['before', 'serde-regress'],
    heading: '0 faster, 20 slower, 4 within noise, of 24 times',
    holds: /(^\| bitcode .* 0% \| within noise \|$\n?){4}/m,
    status: 1,
  },
  {
    files: ['lib-before', 'lib-after'],
    heading: '0 faster, 12 slower, 0 within noise, of 12 times',
    holds: /\| 100 ns \| 200 ns \| \+100% \| slower \|/,
    status: 1,
  },
  {
    files: ['before', 'ser-only'],
    heading: '0 faster, 12 slower, 12 within noise, of 24 times',
    holds: /(^.*\| serialize .* slower \|\n){12}/m,
    status: 1,
  },
  {
    files: ['before', 'nolarge'],
    heading: '1 faster, 0 slower, 11 within noise, of 12 times',
    holds: /^- \*\*Gone:\*\* data set large$/m,
    status: 0,
  },
  {
    files: ['sz-before', 'sz-after'],
    heading:
      '0 faster, 0 slower, 24 within noise, of 24 times; 0 smaller, 2 larger, 10 same, of 12 sizes',
    holds: /^\| postcard \| small \| size .* \+100% \| larger \|$/m,
    status: 0,
  },
  {
    files: ['dco-before', 'dco-after'],
    heading: '0 faster, 4 slower, 20 within noise, of 24 times',
    holds: /(^\| postcard .* slower \|\n){4}/m,
    status: 1,
  },
  {
    files: ['before', 'dco-before'],
    // Their figures are equal, so the page keeps them as one run.
    isOneRun: true,
    heading: '0 faster, 0 slower, 24 within noise, of 24 times',
    holds: /^Compared on small and large\./m,
    status: 0,
  },
  {
    files: ['before', 'dco-after'],
    heading: '0 faster, 4 slower, 20 within noise, of 24 times',
    holds: /(^\| postcard .* slower \|\n){4}/m,
    status: 1,
  },
];
