// A browser that is too old cannot even parse the page's script, so this one keeps to the JavaScript of 2009.
if (!window.Grundy) document.getElementById('unstarted').hidden = false;
