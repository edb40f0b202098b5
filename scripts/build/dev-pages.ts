import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ARCADE, ARCADE_ICON, type GameSources, ROOT } from '../games';
import { bundle } from './bundle';
import { engineScript, escapeHtml, htmlDocument } from './document';

/** The page's code is served as modules. The engine is bundled afresh for each load, as the classic script it must be. */
async function gamePage({ about, page, engine, icon, plugins }: GameSources): Promise<string> {
  const { script } = await bundle(engine, { plugins: plugins?.(), readable: true });
  const entry = `<script type="module" src="/${normalizePath(relative(ROOT, page))}"></script>`;
  const body = `${engineScript(`${script}\n//# sourceURL=${about.id}-engine.js`)}\n${entry}`;
  return htmlDocument({ about, iconFile: icon, head: '<script type="module" src="/@vite/client"></script>', body });
}

function indexPage(games: readonly GameSources[]): Promise<string> {
  const links = games.map(({ about }) => `<li><a href="/${about.id}/">${escapeHtml(about.title)}</a></li>`);
  return htmlDocument({
    about: { ...ARCADE, background: '#fff' },
    iconFile: ARCADE_ICON,
    body: `<ul>${links.join('')}</ul>`,
  });
}

export function devPages(games: readonly GameSources[]): Plugin {
  return {
    name: 'pocket-arcade:dev-pages',
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const [path] = (request.url ?? '').split('?');
        const game = games.find(({ about }) => path === `/${about.id}/` || path === `/${about.id}`);
        if (!game && path !== '/') return next();
        const send = (html: string) => response.setHeader('Content-Type', 'text/html').end(html);
        (game ? gamePage(game) : indexPage(games)).then(send, next);
      });
    },
    hotUpdate({ modules }) {
      // The engine's files are in no module graph of this server, so Vite would ignore their changes.
      if (this.environment.name === 'client' && modules.length === 0)
        this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
