import { render } from 'preact';
import { useState } from 'preact/hooks';
import { Frame } from './frame';
import { Panel } from './panel';
import './shell.css';

function Shell() {
  const [loads, setLoads] = useState(0);
  return (
    <>
      <main>
        <Frame loads={loads} />
      </main>
      <Panel onReload={() => setLoads(loads + 1)} />
    </>
  );
}

render(<Shell />, document.body);
