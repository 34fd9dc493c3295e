// What the first frame can do without. The figures show sooner for its being a chunk of its own.
export { NoMatch } from '../ui/crate-filter.tsx';
export { FilterToDrop } from '../ui/requirement-filters.tsx';
export { RunDetails } from '../ui/run-details.tsx';
export { Controls } from '../ui/workload/controls.tsx';
export { LeftOutList } from '../ui/workload/left-out.tsx';
export { Arithmetic } from './calculator/arithmetic.tsx';
export { DecisionControls } from './calculator/decision-controls.tsx';
export { OtherFraming, UnmeasuredFraming } from './calculator/other-framing.tsx';
export { RankingTools } from './calculator/ranking-tools.tsx';
export { Header } from './shell/header.tsx';
