import { render } from 'preact';
import { App } from './app.js';
import './styles/base.css';
import './styles/layout.css';
import './styles/answer.css';
import './styles/batch.css';
import './styles/pictures.css';

render(<App />, document.getElementById('app') as HTMLElement);
