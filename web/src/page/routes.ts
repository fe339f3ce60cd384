/** The page's views. Each is one element, whose attributes are the link's parameters. */
import { WIDGET_ROUTES, type Route } from '../state/routes';

export const ROUTES: Record<string, Route> = {
  ...WIDGET_ROUTES,
};
