// For a page that holds embed.html in frames: gives each the height of its widget, and the page's light or dark.
(() => {
  const address = new URL('embed.html', document.currentScript.src).href.replace(/\.html$/, '');
  const frames = () => [...document.querySelectorAll('iframe')].filter(({ src }) => src.startsWith(address));

  // Few dark pages declare a colour scheme, but they all have light text.
  function schemeAround(frame) {
    frame.style.color = 'color-mix(in srgb, currentcolor, currentcolor)';
    const [red, green, blue] = getComputedStyle(frame).color.match(/[\d.]+(?:e-\d+)?/g) ?? [];
    return Number(red) + Number(green) + Number(blue) > 1.6 ? 'dark' : 'light';
  }

  function greet(frame) {
    // A frame is see-through only while its scheme is that of the document inside.
    frame.style.colorScheme = 'light';
    frame.contentWindow?.postMessage({ type: 'grundy-scheme', scheme: schemeAround(frame) }, '*');
  }

  addEventListener('message', ({ source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame || data?.type !== 'grundy-resize') return;
    frame.height = data.height;
    if (data.first) greet(frame);
  });
  const greetAll = () => frames().forEach(greet);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', greetAll);
  addEventListener('transitionend', ({ propertyName }) => propertyName === 'color' && greetAll());
  const themes = new MutationObserver(greetAll);
  for (const root of document.querySelectorAll('html, body')) themes.observe(root, { attributes: true });
  greetAll();
})();
