document.body.textContent = 'Hatsubai';
