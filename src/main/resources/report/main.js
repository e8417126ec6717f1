// Shows the view that the address names.

const VIEWS = new Map([
  ['overview', overview],
  ['set-up', setUp],
  ['jobs', jobsView],
  ['job', jobView],
  ['estate', estate],
]);
const main = document.querySelector('main');

function showView() {
  const [wanted, query] = location.hash.slice(1).split('?');
  const name = VIEWS.has(wanted) ? wanted : 'overview';
  refill(main, VIEWS.get(name)?.(new URLSearchParams(query)));
  for (const tab of document.querySelectorAll('header a')) {
    if (tab.getAttribute('href') === `#${name === 'job' ? 'jobs' : name}`) tab.setAttribute('aria-current', 'page');
    else tab.removeAttribute('aria-current');
  }
}

addEventListener('hashchange', () => {
  showView();
  main?.focus();
  scrollTo(0, 0);
});
showView();
