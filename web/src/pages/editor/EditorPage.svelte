<h1>EditorPage</h1>
