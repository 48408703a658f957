// Reading the calls out, with a voice that needs no network.

function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  const speaks = (language) => voices.find((voice) => voice.lang.startsWith(language));
  return voices.find((voice) => voice.default) ?? speaks(navigator.language.slice(0, 2)) ?? voices[0];
}

export const hasVoice = () => Boolean(localVoice());

export function speak(text) {
  const speech = new SpeechSynthesisUtterance(text);
  speech.voice = localVoice();
  speech.rate = 0.9;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}

localVoice(); // some browsers load their voices only once asked
