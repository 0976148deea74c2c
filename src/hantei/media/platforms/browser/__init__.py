"""Window, devices, speaker, fonts and storage in a web page. The JavaScript is in page/."""
