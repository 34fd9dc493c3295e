// Apart from the page, which the build renders without a bundler.
import './versus.css';

export { VersusPage as Versus } from './versus-page.tsx';
