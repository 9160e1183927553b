<h1>Drafts</h1>
