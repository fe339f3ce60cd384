/** Shows the view that the link names. */
import { formatLink, parseLink } from '../state/link';
import { ROUTES } from './routes';

export function startPage(): void {
  const show = (): void => {
    const link = parseLink(location.hash);
    const view = document.createElement(ROUTES[link.route]?.tag ?? 'grundy-scale');
    for (const [name, value] of Object.entries(link.attributes)) view.setAttribute(name, value);
    view.addEventListener('grundy-change', () => {
      const pairs = [...view.attributes].filter(({ name }) => name !== 'data-state');
      const attributes = Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
      history.replaceState(null, '', formatLink({ route: link.route, attributes }));
    });
    document.querySelector('main')?.replaceChildren(view);
  };
  addEventListener('hashchange', show);
  show();
}
