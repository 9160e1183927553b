<h1>StudioPage</h1>
